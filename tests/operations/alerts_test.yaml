# For "promtool test rules". Each alert fires for the job "bad", and not for a near miss.
rule_files: [../../deploy/monitoring/alerts.yaml]
tests:
  - interval: 1m
    input_series:
      - {series: 'oddswright_build_info{job="bad", instance="a"}', values: 1x5 stale}
      - {series: 'oddswright_build_info{job="scaled-in", instance="b"}', values: 1x5 stale}
      - {series: 'oddswright_build_info{job="scaled-in", instance="c"}', values: 1x20}
    alert_rule_test:
      - {alertname: OddswrightDown, eval_time: 7m}
      - alertname: OddswrightDown
        eval_time: 9m
        exp_alerts:
          - exp_labels: {job: bad, severity: critical}
            exp_annotations: {summary: No server of bad answers}

  - interval: 1m
    input_series:
      - {series: 'process_cpu_seconds_total{job="bad", instance="a"}', values: 5 1 5 1 5 1}
      - {series: 'oddswright_build_info{job="bad", instance="a"}', values: 1x5}
      - {series: 'process_cpu_seconds_total{job="twice", instance="b"}', values: 5 1 5 1 2 3}
      - {series: 'oddswright_build_info{job="twice", instance="b"}', values: 1x5}
      - {series: 'process_cpu_seconds_total{job="not-ours", instance="c"}', values: 5 1 5 1 5 1}
    alert_rule_test:
      - alertname: OddswrightRestarting
        eval_time: 5m
        exp_alerts:
          - exp_labels: {job: bad, instance: a, severity: warning}
            exp_annotations: {summary: a has restarted 3 times in half an hour}

  - interval: 1m
    input_series:
      - series: oddswright_calls_total{job="bad", grpc_method="WatchTable", grpc_code="INTERNAL"}
        values: 0 0 1x20
      - series: oddswright_calls_total{job="misused", grpc_code="INVALID_ARGUMENT"}
        values: 0+100x20
    alert_rule_test:
      - alertname: OddswrightInternalErrors
        eval_time: 3m
        exp_alerts:
          - exp_labels: {job: bad, grpc_method: WatchTable, severity: warning}
            exp_annotations: {summary: WatchTable has failed with INTERNAL}
      - {alertname: OddswrightInternalErrors, eval_time: 15m}

  - interval: 1m
    input_series:
      - {series: 'oddswright_calls_total{job="bad"}', values: 0+1000x20}
      - {series: 'oddswright_refusals_total{job="bad", reason="queue"}', values: 0+50x20}
      - {series: 'oddswright_refusals_total{job="bad", reason="memory"}', values: 0+5x20}
      - {series: 'oddswright_refusals_total{job="bad", reason="draining"}', values: 0+50x20}
      - {series: 'oddswright_refusals_total{job="bad", reason="unauthenticated"}', values: 0+50x20}
      - {series: 'oddswright_refusals_total{job="rare", reason="unauthenticated"}', values: 0+5x20}
    alert_rule_test:
      - {alertname: OddswrightOverloaded, eval_time: 9m}
      - alertname: OddswrightOverloaded
        eval_time: 15m
        exp_alerts:
          - exp_labels: {job: bad, reason: queue, severity: critical}
            exp_annotations: {summary: bad refuses 5% of its calls at its cap on queue}
      - alertname: OddswrightTokensRefused
        eval_time: 15m
        exp_alerts:
          - exp_labels: {job: bad, severity: warning}
            exp_annotations: {summary: bad keeps being called without a valid token}

  - interval: 1m
    input_series:
      - {series: 'oddswright_held_bytes{job="bad", instance="a"}', values: 90x20}
      - {series: 'oddswright_held_limit_bytes{job="bad", instance="a"}', values: 100x20}
      - {series: 'oddswright_streams{job="bad", instance="b"}', values: 85x20}
      - {series: 'oddswright_streams_limit{job="bad", instance="b"}', values: 100x20}
      - {series: 'oddswright_streams{job="busy", instance="c"}', values: 79x20}
      - {series: 'oddswright_streams_limit{job="busy", instance="c"}', values: 100x20}
    alert_rule_test:
      - alertname: OddswrightNearlyFull
        eval_time: 16m
        exp_alerts:
          - exp_labels: {job: bad, instance: a, severity: warning}
            exp_annotations: {summary: a is at 90% of its memory or streams}
          - exp_labels: {job: bad, instance: b, severity: warning}
            exp_annotations: {summary: b is at 85% of its memory or streams}

  - interval: 1m
    input_series:
      - series: oddswright_call_duration_seconds_bucket{job="bad", grpc_method="AnalyzeRoadmap", le="1"}
        values: 0+95x20
      - series: oddswright_call_duration_seconds_bucket{job="bad", grpc_method="AnalyzeRoadmap", le="5"}
        values: 0+100x20
      - series: oddswright_call_duration_seconds_bucket{job="bad", grpc_method="AnalyzeRoadmap", le="+Inf"}
        values: 0+100x20
      - series: oddswright_call_duration_seconds_bucket{job="long", grpc_method="RunSimulation", le="600"}
        values: 0+100x20
      - series: oddswright_call_duration_seconds_bucket{job="long", grpc_method="RunSimulation", le="+Inf"}
        values: 0+100x20
    alert_rule_test:
      - alertname: OddswrightSlow
        eval_time: 15m
        exp_alerts:
          - exp_labels: {job: bad, grpc_method: AnalyzeRoadmap, severity: warning}
            exp_annotations: {summary: Over 1% of AnalyzeRoadmap calls take more than a second}

  - interval: 1m
    input_series:
      - {series: 'oddswright_simulations{job="bad", instance="a"}', values: 2x20}
      - {series: 'oddswright_trials_total{job="bad", instance="a", game="pairs"}', values: 7x20}
      - {series: 'oddswright_simulations{job="working", instance="b"}', values: 2x20}
      - {series: 'oddswright_trials_total{job="working", instance="b", game="bingo"}', values: 0x20}
      - {series: 'oddswright_trials_total{job="working", instance="b", game="pairs"}', values: 0+9x20}
      - {series: 'oddswright_simulations{job="idle", instance="c"}', values: 0x20}
    alert_rule_test:
      - alertname: OddswrightSimulationsStalled
        eval_time: 15m
        exp_alerts:
          - exp_labels: {job: bad, instance: a, severity: warning}
            exp_annotations: {summary: a has simulations but plays no trials}

  - interval: 1m
    input_series:
      - {series: 'oddswright_certificate_expiry_timestamp_seconds{job="bad"}', values: 1200000x20}
      - {series: 'oddswright_certificate_expiry_timestamp_seconds{job="fresh"}', values: 1300000x20}
      - {series: 'oddswright_reloads_total{job="bad", outcome="refused"}', values: 0x9 1x10}
      - {series: 'oddswright_reloads_total{job="fresh", outcome="taken"}', values: 0x9 1x10}
    alert_rule_test:
      - alertname: OddswrightCertificateExpiring
        eval_time: 15m
        exp_alerts:
          - exp_labels: {job: bad, severity: warning}
            exp_annotations: {summary: The certificate of bad has less than two weeks left}
      - alertname: OddswrightReloadRefused
        eval_time: 15m
        exp_alerts:
          - exp_labels: {job: bad, severity: warning}
            exp_annotations: {summary: "bad has refused new tokens or certificates, and keeps the old"}
