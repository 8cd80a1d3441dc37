apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
resources: [coinrow.yaml, scaling.yaml, redis.yaml]
configurations: [name-references.yaml]
images:
  - {name: coinrow, newTag: 0.7.0}
