# The autoscaler reads CPU use from metrics-server, which the cluster must have.
apiVersion: autoscaling/v2
kind: HorizontalPodAutoscaler
metadata:
  name: coinrow
spec:
  scaleTargetRef: {apiVersion: apps/v1, kind: Deployment, name: coinrow}
  minReplicas: 2
  maxReplicas: 10
  metrics:
    - type: Resource
      resource:
        name: cpu
        target: {type: Utilization, averageUtilization: 80}
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: coinrow
spec:
  maxUnavailable: 1
  selector:
    matchLabels: {app.kubernetes.io/name: coinrow}
