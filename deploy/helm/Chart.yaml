apiVersion: v2
name: oddswright
description: Exact odds and fast simulation for bingo, baccarat and pairs, as three gRPC services
type: application
version: 1.1.0
appVersion: 1.1.0
# For gRPC probes, and a Job's failure policy.
kubeVersion: ">=1.27.0-0"
