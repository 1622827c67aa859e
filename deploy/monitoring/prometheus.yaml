# Prometheus without Kubernetes, for the three services on their default ports:
#   prometheus --config.file deploy/monitoring/prometheus.yaml
global:
  scrape_interval: 15s
rule_files: [alerts.yaml]
scrape_configs:
  - job_name: oddswright-probability
    static_configs: [{targets: ["127.0.0.1:9465"]}]
  - job_name: oddswright-simulation
    static_configs: [{targets: ["127.0.0.1:9466"]}]
  - job_name: oddswright-roadmap
    static_configs: [{targets: ["127.0.0.1:9467"]}]
