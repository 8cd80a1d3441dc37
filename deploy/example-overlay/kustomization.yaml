# Copy this folder and put in your own values. Then: kubectl apply -k FOLDER
apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
resources: [../kubernetes]

namespace: games

# The tag is coinrow's version, from the base. Add newTag to choose another.
images:
  - {name: coinrow, newName: registry.example/coinrow}

# Any setting of docs/operations.md goes in env.
patches:
  - patch: |
      apiVersion: apps/v1
      kind: Deployment
      metadata:
        name: coinrow
      spec:
        template:
          spec:
            containers:
              - name: coinrow
                env:
                  - {name: COINROW_CORS_ORIGINS, value: "https://game.example"}
