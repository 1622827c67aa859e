// The parts of an audit of bingo cards, from the core's types to bingo_cards.proto's.

#pragma once

#include <span>
#include <string>

#include "core/bingo/cards/inspection.h"
#include "core/bingo/cards/similarity.h"
#include "oddswright/v1/bingo_cards.pb.h"

namespace oddswright::services {

// In each, `ids` has an id for every card inspected.

v1::BingoCardFindings ToProto(const bingo::Findings& findings, std::span<const std::string> ids);

// All of the response but its repeated ids and its similarity.
v1::AuditBingoCardsResponse ToProto(const bingo::Inspection& inspection,
                                    std::span<const std::string> ids);

// For the similarity of the inspection's valid cards.
v1::BingoSimilarity ToProto(const bingo::Similarity& similarity,
                            const bingo::Inspection& inspection, std::span<const std::string> ids);

}  // namespace oddswright::services
