# Prometheus alerts. docs/operations.md says what to do about each.
groups:
  - name: oddswright
    rules:
      # A target that has gone from discovery has no "up", so this looks for what was there before.
      - alert: OddswrightDown
        expr: |
          group by (namespace, job) (max_over_time(oddswright_build_info[1d]))
          unless group by (namespace, job) (oddswright_build_info)
        for: 2m
        labels: {severity: critical}
        annotations:
          summary: No server of {{ $labels.job }} answers

      - alert: OddswrightRestarting
        expr: |
          resets(process_cpu_seconds_total[30m]) > 2
          and on (job, instance) max_over_time(oddswright_build_info[30m])
        labels: {severity: warning}
        annotations:
          summary: "{{ $labels.instance }} has restarted {{ $value }} times in half an hour"

      - alert: OddswrightInternalErrors
        expr: |
          sum by (namespace, job, grpc_method) (
            increase(oddswright_calls_total{grpc_code="INTERNAL"}[10m])
          ) > 0
        labels: {severity: warning}
        annotations:
          summary: "{{ $labels.grpc_method }} has failed with INTERNAL"

      - alert: OddswrightOverloaded
        expr: |
          sum by (namespace, job, reason) (
            rate(oddswright_refusals_total{reason!~"share|draining|unauthenticated"}[5m])
          )
          / ignoring (reason) group_left sum by (namespace, job) (rate(oddswright_calls_total[5m]))
          > 0.01
        for: 10m
        labels: {severity: critical}
        annotations:
          summary: >-
            {{ $labels.job }} refuses {{ $value | humanizePercentage }} of its calls at its cap on
            {{ $labels.reason }}

      - alert: OddswrightNearlyFull
        expr: |
          oddswright_held_bytes / oddswright_held_limit_bytes > 0.8
          or oddswright_streams / oddswright_streams_limit > 0.8
        for: 15m
        labels: {severity: warning}
        annotations:
          summary: "{{ $labels.instance }} is at {{ $value | humanizePercentage }} of its memory or streams"

      # Only methods that are usually quick: a stream lasts as long as its client likes.
      - alert: OddswrightSlow
        expr: |
          histogram_quantile(0.99, sum by (namespace, job, grpc_method, le) (rate(
            oddswright_call_duration_seconds_bucket{grpc_method=~"CalculateBaccaratOdds|AnalyzeRoadmap|ReplayTrial"}[5m]
          ))) > 1
        for: 10m
        labels: {severity: warning}
        annotations:
          summary: Over 1% of {{ $labels.grpc_method }} calls take more than a second

      - alert: OddswrightSimulationsStalled
        expr: |
          oddswright_simulations > 0
          unless sum without (game) (rate(oddswright_trials_total[5m])) > 0
        for: 10m
        labels: {severity: warning}
        annotations:
          summary: "{{ $labels.instance }} has simulations but plays no trials"

      - alert: OddswrightCertificateExpiring
        expr: |
          min by (namespace, job) (oddswright_certificate_expiry_timestamp_seconds) - time() < 14 * 86400
        labels: {severity: warning}
        annotations:
          summary: The certificate of {{ $labels.job }} has less than two weeks left

      - alert: OddswrightReloadRefused
        expr: |
          sum by (namespace, job) (increase(oddswright_reloads_total{outcome="refused"}[15m])) > 0
        labels: {severity: warning}
        annotations:
          summary: "{{ $labels.job }} has refused new tokens or certificates, and keeps the old"

      - alert: OddswrightTokensRefused
        expr: |
          sum by (namespace, job) (rate(oddswright_refusals_total{reason="unauthenticated"}[5m])) > 0.1
        for: 10m
        labels: {severity: warning}
        annotations:
          summary: "{{ $labels.job }} keeps being called without a valid token"
