#include "services/convert/bingo_audit.h"

#include "core/bingo/cards/chance.h"
#include "core/bingo/cards/strip.h"
#include "services/convert/bingo.h"
#include "services/convert/values.h"

namespace oddswright::services {
namespace {

v1::BingoCardReference Reference(int index, std::span<const std::string> ids) {
  v1::BingoCardReference proto;
  proto.set_index(index);
  proto.set_id(ids[index]);
  return proto;
}

v1::BingoUniformity::Verdict VerdictOf(const bingo::UniformityTest& test) {
  switch (test.verdict) {
    case bingo::Evenness::kTooFewCards:
      return v1::BingoUniformity::VERDICT_TOO_FEW_CARDS;
    case bingo::Evenness::kUneven:
      return v1::BingoUniformity::VERDICT_UNEVEN;
    case bingo::Evenness::kConsistentWithChance:
      return v1::BingoUniformity::VERDICT_CONSISTENT_WITH_CHANCE;
    case bingo::Evenness::kMoreEvenThanChance:
      return v1::BingoUniformity::VERDICT_MORE_EVEN_THAN_CHANCE;
  }
  return v1::BingoUniformity::VERDICT_UNSPECIFIED;
}

v1::BingoUniformity UniformityOf(const bingo::NumberUsage& usage, const bingo::Format& format) {
  const bingo::Uniformity tests = usage.TestUniformity();
  v1::BingoUniformity proto;
  for (int index = 0; index < format.columns(); ++index) {
    const bingo::BallRange range = format.ColumnRange(index);
    v1::BingoUniformity::Column& column = *proto.add_columns();
    column.set_name(format.ColumnName(index));
    column.set_first_number(range.first);
    for (int ball = range.first; ball <= range.last; ++ball) {
      column.add_uses(static_cast<int>(usage.uses(ball)));
    }
    *column.mutable_test() = ToProto(tests.columns[index].chi_square);
    column.set_verdict(VerdictOf(tests.columns[index]));
  }
  *proto.mutable_test() = ToProto(tests.overall.chi_square);
  proto.set_verdict(VerdictOf(tests.overall));
  return proto;
}

v1::BingoStripCheck StripsOf(const bingo::Inspection& inspection,
                             std::span<const std::string> ids) {
  v1::BingoStripCheck proto;
  proto.set_all_in_strips(inspection.strips() * bingo::kStripTickets == inspection.cards());
  proto.set_whole(inspection.strips());
  *proto.mutable_broken() = ToProto(inspection.broken_strips(), ids);
  proto.set_left_over(inspection.cards() % bingo::kStripTickets);
  return proto;
}

v1::BingoSetFigure Figure(const Fraction& observed, const Fraction& expected) {
  v1::BingoSetFigure proto;
  *proto.mutable_observed() = ToProto(observed);
  *proto.mutable_expected() = ToProto(expected);
  return proto;
}

}  // namespace

v1::BingoCardFindings ToProto(const bingo::Findings& findings, std::span<const std::string> ids) {
  v1::BingoCardFindings proto;
  proto.set_count(findings.count());
  for (const bingo::Finding& finding : findings.listed()) {
    v1::BingoCardFindings::Finding& listed = *proto.add_findings();
    *listed.mutable_card() = Reference(finding.card, ids);
    listed.set_problem(finding.problem);
    if (finding.cell) listed.set_cell(*finding.cell);
    if (finding.other_card) *listed.mutable_other_card() = Reference(*finding.other_card, ids);
  }
  return proto;
}

v1::AuditBingoCardsResponse ToProto(const bingo::Inspection& inspection,
                                    std::span<const std::string> ids) {
  const bingo::Format& format = inspection.format();
  v1::AuditBingoCardsResponse proto;
  *proto.mutable_format() = ToProto(format);
  proto.set_cards(inspection.cards());
  proto.set_valid_cards(static_cast<int>(inspection.valid_cards().size()));
  proto.set_cards_digest(DigestOfCards(inspection.valid_cards(), format));
  *proto.mutable_invalid() = ToProto(inspection.invalid(), ids);
  *proto.mutable_duplicates() = ToProto(inspection.duplicates(), ids);
  *proto.mutable_warnings() = ToProto(inspection.irregular(), ids);
  if (format.is_ticket()) {
    *proto.mutable_strips() = StripsOf(inspection, ids);
    for (int length = 0; length <= format.rows(); ++length) {
      proto.add_columns_by_length(inspection.usage().ColumnsOfLength(length));
    }
  }
  *proto.mutable_uniformity() = UniformityOf(inspection.usage(), format);
  if (const auto variance = inspection.usage().RowVariance()) {
    *proto.mutable_row_variance() = Figure(*variance, bingo::RowVarianceByChance(format));
  }
  if (const auto overlap = inspection.usage().MeanOverlap()) {
    *proto.mutable_mean_overlap() = Figure(*overlap, bingo::OverlapByChance(format).Mean());
  }
  return proto;
}

v1::BingoSimilarity ToProto(const bingo::Similarity& similarity,
                            const bingo::Inspection& inspection, std::span<const std::string> ids) {
  const bingo::Format& format = inspection.format();
  const Distribution by_chance = bingo::OverlapByChance(format);
  v1::BingoSimilarity proto;
  proto.set_sampled(similarity.sampled);
  proto.set_pairs(similarity.pairs);
  for (int overlap = 0; overlap <= format.numbers_per_card(); ++overlap) {
    v1::BingoSimilarity::Point& point = *proto.add_distribution();
    point.set_overlap(overlap);
    point.set_jaccard(bingo::Jaccard(format, overlap));
    point.set_pairs(similarity.pairs_sharing[overlap]);
    point.set_chance(NearestDouble(by_chance.Chance(overlap)));
    proto.set_expected_jaccard(proto.expected_jaccard() + point.chance() * point.jaccard());
  }
  proto.set_mean_jaccard(similarity.mean_jaccard);
  if (similarity.sampled) proto.set_mean_jaccard_standard_error(similarity.mean_jaccard_error);
  const BigInt all_pairs = Binomial(std::ssize(inspection.valid_cards()), 2);
  for (const bingo::CardPair& close : similarity.closest) {
    v1::BingoSimilarity::Pair& pair = *proto.add_closest();
    *pair.mutable_first() = Reference(inspection.PositionOfValid(close.first), ids);
    *pair.mutable_second() = Reference(inspection.PositionOfValid(close.second), ids);
    pair.set_overlap(close.shared);
    pair.set_jaccard(bingo::Jaccard(format, close.shared));
    pair.set_expected_pairs(NearestDouble(by_chance.AtLeast(close.shared) * all_pairs));
  }
  return proto;
}

}  // namespace oddswright::services
