# When an overlay renames a Service, as namePrefix does, Kustomize also renames it in this one key.
# It cannot reach into a URL. The rule holds in every overlay, so a wider one would rewrite their values.
nameReference:
  - kind: Service
    version: v1
    fieldSpecs:
      - {kind: ConfigMap, path: data/REDIS_HOST}
