// Every RPC, once. The handlers' declarations, the servers' adapters, both connections and the
// client are derived from this list, and a test holds it against the descriptors.
//
//   X(service, shape, name, client)
//
// services/handler/call.h describes the shapes. The messages are <name>Request and <name>Response.
// The last column says whether Client's method is the Usual one for its shape, or has its Own
// definition.

#pragma once

#define ODDSWRIGHT_PROBABILITY_METHODS(X)               \
  X(Probability, Unary, CalculateBingoOdds, Usual)      \
  X(Probability, Unary, PriceBingoProgramme, Usual)     \
  X(Probability, Unary, CalculateBaccaratOdds, Usual)   \
  X(Probability, Unary, CalculatePairsOdds, Usual)      \
  X(Probability, Unary, CalculateTrayOdds, Usual)       \
  X(Probability, Unary, CalculateRemovalEffects, Usual) \
  X(Probability, Unary, CalculateBaccaratRisk, Usual)   \
  X(Probability, Unary, DesignBaccaratBet, Usual)       \
  X(Probability, Unary, ListPresets, Usual)             \
  X(Probability, Upload, AuditBingoCards, Usual)        \
  X(Probability, Live, WatchBingoRoom, Usual)

#define ODDSWRIGHT_SIMULATION_METHODS(X)       \
  X(Simulation, Progress, RunSimulation, Own)  \
  X(Simulation, Unary, ReplayTrial, Usual)     \
  X(Simulation, Upload, MergeSimulations, Own) \
  X(Simulation, Download, GenerateBingoCards, Usual)

#define ODDSWRIGHT_ROADMAP_METHODS(X)      \
  X(Roadmap, Unary, AnalyzeRoadmap, Usual) \
  X(Roadmap, Live, WatchTable, Usual)      \
  X(Roadmap, Upload, AuditHistory, Usual)  \
  X(Roadmap, Upload, EvaluateRoadSignals, Usual)

#define ODDSWRIGHT_METHODS(X) \
  ODDSWRIGHT_PROBABILITY_METHODS(X) ODDSWRIGHT_SIMULATION_METHODS(X) ODDSWRIGHT_ROADMAP_METHODS(X)
