# When an overlay renames a Service, as namePrefix does, Kustomize also renames it in each
# environment variable whose whole value is that name. It cannot reach into a URL.
nameReference:
  - kind: Service
    version: v1
    fieldSpecs:
      - {kind: Deployment, path: spec/template/spec/containers/env/value}
