# A cache and nothing more: capped, evicting, and never saved.
apiVersion: apps/v1
kind: Deployment
metadata:
  name: coinrow-redis
spec:
  replicas: 1
  selector:
    matchLabels: {app.kubernetes.io/name: coinrow-redis}
  template:
    metadata:
      labels: {app.kubernetes.io/name: coinrow-redis}
    spec:
      enableServiceLinks: false
      automountServiceAccountToken: false
      securityContext:
        runAsNonRoot: true
        runAsUser: 999
        seccompProfile: {type: RuntimeDefault}
      containers:
        - name: redis
          image: redis:7.4-alpine
          args: [redis-server, --maxmemory, 256mb, --maxmemory-policy, allkeys-lru, --save, "", --appendonly, "no"]
          ports:
            - {name: redis, containerPort: 6379}
          livenessProbe:
            exec: {command: [redis-cli, ping]}
            timeoutSeconds: 3
          readinessProbe:
            exec: {command: [redis-cli, ping]}
            periodSeconds: 5
          resources:
            requests: {cpu: 100m, memory: 320Mi}
            limits: {cpu: "1", memory: 384Mi}
          securityContext:
            allowPrivilegeEscalation: false
            readOnlyRootFilesystem: true
            capabilities: {drop: [ALL]}
---
apiVersion: v1
kind: Service
metadata:
  name: coinrow-redis
spec:
  selector: {app.kubernetes.io/name: coinrow-redis}
  ports:
    - {name: redis, port: 6379, targetPort: redis}
---
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: coinrow-redis
spec:
  podSelector:
    matchLabels: {app.kubernetes.io/name: coinrow-redis}
  policyTypes: [Ingress, Egress]
  ingress:
    - from:
        - podSelector:
            matchLabels: {app.kubernetes.io/name: coinrow}
      ports:
        - {protocol: TCP, port: 6379}
---
apiVersion: v1
kind: ConfigMap
metadata:
  name: coinrow-redis
data:
  # The host stands alone so that Kustomize can rename it: see name-references.yaml.
  REDIS_HOST: coinrow-redis
