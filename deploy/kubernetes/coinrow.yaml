apiVersion: apps/v1
kind: Deployment
metadata:
  name: coinrow
spec:
  # The autoscaler owns the number of replicas.
  selector:
    matchLabels: {app.kubernetes.io/name: coinrow}
  strategy:
    rollingUpdate: {maxUnavailable: 0, maxSurge: 1}
  template:
    metadata:
      labels: {app.kubernetes.io/name: coinrow}
      annotations: {prometheus.io/scrape: "true", prometheus.io/port: "8000"}
    spec:
      # The Service below would otherwise inject COINROW_PORT=tcp://...
      enableServiceLinks: false
      automountServiceAccountToken: false
      terminationGracePeriodSeconds: 40
      securityContext:
        runAsNonRoot: true
        runAsUser: 10001
        seccompProfile: {type: RuntimeDefault}
      topologySpreadConstraints:
        - maxSkew: 1
          topologyKey: kubernetes.io/hostname
          whenUnsatisfiable: ScheduleAnyway
          labelSelector:
            matchLabels: {app.kubernetes.io/name: coinrow}
      containers:
        - name: coinrow
          image: coinrow
          ports:
            - {name: http, containerPort: 8000}
          # REDIS_HOST comes from here, so it is known even to a variable that a patch puts first.
          envFrom:
            - configMapRef: {name: coinrow-redis}
          env:
            - {name: COINROW_REDIS_URL, value: "redis://$(REDIS_HOST):6379/0"}
            - {name: COINROW_LOG_FORMAT, value: json}
            # Serve on after SIGTERM until the pod has left every endpoint list.
            - {name: COINROW_DRAIN_SECONDS, value: "5"}
          startupProbe:
            httpGet: {path: /healthz, port: http}
            periodSeconds: 1
            failureThreshold: 60
          livenessProbe:
            httpGet: {path: /healthz, port: http}
            timeoutSeconds: 5
          readinessProbe:
            httpGet: {path: /readyz, port: http}
            periodSeconds: 5
            timeoutSeconds: 3
          resources:
            # A replica holds about 580 MB once it has answered the largest requests.
            requests: {cpu: 500m, memory: 640Mi}
            limits: {cpu: "2", memory: 1Gi}
          securityContext:
            allowPrivilegeEscalation: false
            readOnlyRootFilesystem: true
            capabilities: {drop: [ALL]}
          volumeMounts:
            - {name: tmp, mountPath: /tmp}
      volumes:
        - name: tmp
          emptyDir: {sizeLimit: 64Mi}
---
apiVersion: v1
kind: Service
metadata:
  name: coinrow
spec:
  selector: {app.kubernetes.io/name: coinrow}
  ports:
    - {name: http, port: 80, targetPort: http}
