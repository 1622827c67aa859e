# Built from deploy/Dockerfile, and pushed where the cluster can pull it.
image:
  repository: oddswright
  tag: ""  # The chart's appVersion by default.
  pullPolicy: IfNotPresent
  pullSecrets: []  # Such as [{name: registry}].

tls:
  # Off, the API is served in plaintext.
  enabled: true
  # A Secret with tls.crt and tls.key. Without one, the chart makes a private authority and a
  # certificate for the Services' names, and keeps them across upgrades.
  secretName: ""
  # A Secret with ca.crt. With one, clients need a certificate from that authority.
  clientCaSecretName: ""
  clusterDomain: cluster.local

tokens:
  # On, calls need a bearer token.
  enabled: false
  # A Secret with the key "tokens", a line each: TOKEN, or NAME: TOKEN. Without one, the chart draws
  # a token and keeps it across upgrades. The servers follow changes to their Secrets.
  secretName: ""

# What every service starts from.
defaults:
  replicas: 2  # Unless an autoscaler decides.
  # An upgrade keeps an old pod until its replacement has been ready for this long, which should
  # outlast the cluster's DNS cache.
  minReadySeconds: 30
  # Flags of the server, as its --help lists them. The chart sets addresses and access.
  settings:
    max-memory-bytes: 1073741824
    max-connection-seconds: 300
    drain-delay-seconds: 5
    grace-seconds: 20
  # The server sizes its threads to the CPU limit. docs/operations.md says how to size memory.
  resources:
    requests: {cpu: 500m, memory: 512Mi}
    limits: {cpu: 2, memory: 3Gi}
  autoscaling:
    enabled: false  # It needs the metrics API.
    minReplicas: 2
    maxReplicas: 8
    cpuPercent: 70  # Of the request.
  disruptionBudget:
    enabled: true
    maxUnavailable: 1
  podAnnotations: {}
  nodeSelector: {}
  tolerations: []
  affinity: {}

# Your values for one service, over `serviceDefaults` and `defaults`. A null removes what those set.
services:
  probability: {}
  simulation: {}
  roadmap: {}
  web: {}  # Of the default settings, it takes only those about logging and lifetime.

serviceDefaults:
  simulation:
    resources:
      requests: {cpu: 2}
  roadmap:
    settings:
      max-memory-bytes: 268435456
    resources:
      requests: {cpu: 250m, memory: 128Mi}
      limits: {cpu: 1, memory: 1Gi}
  web:
    settings:
      max-body-bytes: 16777216
      max-buffered-bytes: 268435456
    resources:
      requests: {cpu: 250m, memory: 128Mi}

# The gateway and the console, on port 8080. Callers' tokens pass through to the services, and
# without tokens anyone who reaches it may use them. It trusts the ca.crt in the Secret of `tls`.
web:
  enabled: false
  hosts: []  # Names that it is called by, besides its Service's and the Ingress's.
  origins: []  # Other sites whose pages may call it, such as https://example.com.
  # A Secret with tls.crt and tls.key to serve. Without one, TLS ends at the Ingress.
  tlsSecretName: ""
  # A Secret with tls.crt and tls.key to show to services that have a tls.clientCaSecretName.
  clientCertSecretName: ""
  ingress:
    enabled: false
    host: ""
    className: ""
    tlsSecretName: ""
    annotations: {}  # A controller may need to be told of large bodies and long WebSockets.
    controller:  # Its pods, as NetworkPolicy peers: by default, those of any namespace.
      - namespaceSelector: {}

# Who may connect, as NetworkPolicy peers. The pods themselves may connect to nothing, but for the
# gateway to the services and to DNS.
networkPolicy:
  enabled: true
  clients:  # To the API: by default, the pods of this namespace.
    - podSelector: {}
  scrapers:  # To the metrics: by default, the pods of any namespace.
    - namespaceSelector: {}

monitoring:
  # These two need the Prometheus Operator. The rules cover every release, so one should have them.
  serviceMonitor: false
  rules: false
  labels: {}  # For both, if your Prometheus selects by label.
  # A ConfigMap with the label that Grafana's sidecar looks for.
  dashboard: false

# One simulation as an Indexed Job, a shard to an index. It calls no service.
batch:
  enabled: false
  name: run  # The folder on the volume. Each simulation needs its own.
  command: [pairs, simulate]  # With any rules, as for the command line.
  # Strings, since Helm would round a large number.
  trials: "1e11"
  seed: "1"
  shards: 16
  parallelism: 4
  # Every pod of the Job mounts it. Without a claimName the chart makes a ReadWriteMany claim, which
  # outlives the release.
  volume:
    claimName: ""
    size: 1Gi
    storageClassName: ""
  # Who writes there. Most drivers of shared volumes ignore fsGroup, so name a user or a group that
  # the volume lets write, such as {supplementalGroups: [2000]}.
  securityContext: {}
  resources:
    requests: {cpu: 2, memory: 256Mi}
    limits: {cpu: 2, memory: 1Gi}
  nodeSelector: {}
  tolerations: []
  affinity: {}
