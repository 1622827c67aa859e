#include <gmock/gmock.h>

#include <cmath>
#include <string>
#include <vector>

#include "core/bingo/simulation/experiment.h"
#include "core/bingo/simulation/fairness.h"
#include "oddswright/v1/bingo_cards.pb.h"
#include "services/convert/bingo.h"
#include "services/handler/handlers.h"
#include "tests/support/experiment_battery.h"
#include "tests/support/matchers.h"
#include "tests/support/protos.h"

namespace oddswright::services {
namespace {

using test::EqualsProto;
using test::IsInvalid;
using test::Must;
using test::Proto;
using ::testing::HasSubstr;

using GenerateRequest = v1::GenerateBingoCardsRequest;
using AuditRequest = v1::AuditBingoCardsRequest;

// All the responses as one.
v1::GenerateBingoCardsResponse Generate(const GenerateRequest& request) {
  const auto source = Must(GenerateBingoCards(request, {}));
  v1::GenerateBingoCardsResponse whole;
  while (const auto chunk = Must(source->Next())) {
    EXPECT_LT(chunk->ByteSizeLong(), 1 << 20);
    EXPECT_EQ(chunk->has_request(), !whole.has_request());
    whole.MergeFrom(*chunk);
  }
  return whole;
}

v1::GenerateBingoCardsResponse Generate(const std::string& request) {
  return Generate(Proto<GenerateRequest>(request));
}

absl::Status Refusal(const std::string& request) {
  return GenerateBingoCards(Proto<GenerateRequest>(request), {}).status();
}

absl::StatusOr<v1::AuditBingoCardsResponse> AuditCards(const std::vector<AuditRequest>& requests,
                                                       const CallContext& context = {}) {
  const auto collector = AuditBingoCards(context);
  for (const AuditRequest& request : requests) {
    if (absl::Status added = collector->Add(request); !added.ok()) return added;
  }
  return collector->Finish();
}

AuditRequest AuditOf(const v1::BingoCards& cards, const std::string& rest = "") {
  auto request = Proto<AuditRequest>(rest);
  *request.mutable_cards() = cards;
  return request;
}

TEST(GenerateBingoCardsTest, TheEchoedRequestMakesTheSameSet) {
  for (const std::string request : {"", "design: BINGO_CARD_DESIGN_FAIR count: 4"}) {
    const v1::GenerateBingoCardsResponse set = Generate(request);
    EXPECT_EQ(set.request().format().balls(), 75);
    EXPECT_EQ(set.scheme(), "bingo-cards-philox4x32-v1");
    EXPECT_THAT(Generate(set.request()), EqualsProto(set));
  }
}

// Printed sets are known by their seeds, so a change to any of these needs a new scheme name.
TEST(GenerateBingoCardsTest, TheSchemeDealsWhatItDidWhenReleased) {
  const auto digest = [](const std::string& request) {
    const v1::GenerateBingoCardsResponse set = Generate(request + " seed: 1");
    const bingo::Format format = Must(FromProto(set.request().format()));
    return DigestOfCards(Must(FromProto(set.cards(), format, 1000)).cards, format).substr(0, 16);
  };
  EXPECT_EQ(digest("count: 50"), "0e0903836af5d765");
  EXPECT_EQ(digest("count: 50 design: BINGO_CARD_DESIGN_BALANCED"), "aec66d082151cff3");
  EXPECT_EQ(digest("count: 5 design: BINGO_CARD_DESIGN_FAIR"), "9951b25d6336fb48");
  EXPECT_EQ(digest("format { balls: 90 } count: 600"), "db4b6019a52b5a1e");
  EXPECT_EQ(digest("format { balls: 90 } count: 50 single_tickets: true"), "1104119a970913ff");
  EXPECT_EQ(digest("format { balls: 90 } count: 12 design: BINGO_CARD_DESIGN_FAIR"),
            "d23c0c600c5c2444");
}

TEST(GenerateBingoCardsTest, NumbersTheCardsThroughAllChunks) {
  const v1::BingoCards cards = Generate("count: 60001 seed: 1").cards();
  EXPECT_EQ(cards.numbers_size(), 60'001 * 25);
  EXPECT_EQ(cards.ids(0), "1");
  EXPECT_EQ(cards.ids(60'000), "60001");
}

TEST(GenerateBingoCardsTest, RefusesWhatItCannotMake) {
  EXPECT_THAT(Refusal("count: 0"), IsInvalid("count", "1 to 1000000"));
  EXPECT_THAT(Refusal("count: 1000001"), IsInvalid("count", "1 to 1000000"));
  EXPECT_THAT(Refusal("format { balls: 7 }"), IsInvalid("format.balls", "7"));
  EXPECT_THAT(Refusal("design: 9"), IsInvalid("design", "9 is no design"));
  EXPECT_THAT(Refusal("single_tickets: true"), IsInvalid("single_tickets", "90-ball"));
  EXPECT_THAT(Refusal("pattern { name: 'x' }"), IsInvalid("pattern", "fair design"));
  EXPECT_THAT(Refusal("steps: 5"), IsInvalid("steps", "fair design"));
  EXPECT_THAT(Refusal("design: BINGO_CARD_DESIGN_FAIR pattern { name: 'q' }"),
              IsInvalid("pattern.name", "\"q\""));
  EXPECT_THAT(Refusal("design: BINGO_CARD_DESIGN_FAIR count: 5000"),
              IsInvalid("count", "balanced"));
}

struct Judgement {
  double deviation;  // Of the prize shares, as a part of the fair share, with the sampling noise.
  double shared;
};

Judgement Judge(const v1::GenerateBingoCardsResponse& set, const std::string& pattern_name,
                uint64_t games) {
  const bingo::Format format = Must(FromProto(set.request().format()));
  v1::BingoPattern pattern;
  pattern.set_name(pattern_name);
  const std::vector<bingo::Card> cards = Must(FromProto(set.cards(), format, 1000)).cards;
  const bingo::RoomExperiment room(
      Must(bingo::SimulatedRoom::OfGivenCards(Must(FromProto(pattern, format, {})), cards)));
  const Tally tally = test::PlayTrials(room, 2, games);
  const bingo::Spread shares =
      JudgeFairness(room.CardStandings(tally), room.scorebook().WinnerCounts(tally)).prize_share;
  return {std::sqrt(shares.observed_variance) / shares.mean,
          room.scorebook().SharedPrizeRate(tally).value};
}

TEST(GenerateBingoCardsTest, FiftyFairCardsHaveEqualSharesAndFewSharedPrizes) {
  const Judgement fair =
      Judge(Generate("count: 50 seed: 1 design: BINGO_CARD_DESIGN_FAIR"), "line", 20'000'000);
  EXPECT_LT(fair.deviation, 0.005);
  EXPECT_LT(fair.shared, 0.09);

  const Judgement random = Judge(Generate("count: 50 seed: 1"), "line", 1'000'000);
  EXPECT_GT(random.deviation, 0.025);
  EXPECT_GT(random.shared, 0.12);
}

TEST(GenerateBingoCardsTest, FairStripsAreFairerThanRandomOnes) {
  const std::string strips = "format { balls: 90 } count: 48 seed: 1 ";
  const Judgement fair =
      Judge(Generate(strips + "design: BINGO_CARD_DESIGN_FAIR"), "line", 4'000'000);
  const Judgement random = Judge(Generate(strips), "line", 4'000'000);
  EXPECT_LT(fair.deviation, random.deviation / 2);
  EXPECT_LT(fair.shared, random.shared);
}

TEST(AuditBingoCardsTest, PutsABalancedSetBesideChance) {
  const v1::BingoCards cards = Generate("count: 15 design: BINGO_CARD_DESIGN_BALANCED").cards();
  const auto audit = Must(AuditCards({AuditOf(cards)}));
  EXPECT_EQ(test::FractionText(audit.mean_overlap().observed()), "46/7");
  EXPECT_EQ(test::FractionText(audit.mean_overlap().expected()), "116/15");
  EXPECT_EQ(audit.uniformity().verdict(), v1::BingoUniformity::VERDICT_MORE_EVEN_THAN_CHANCE);
  EXPECT_THAT(audit.uniformity().columns(2).uses(), ::testing::Each(4));
  EXPECT_FALSE(audit.has_similarity());
  EXPECT_FALSE(audit.has_strips());
}

TEST(AuditBingoCardsTest, NamesCardsByIdAndCellAcrossChunks) {
  const v1::BingoCards good = Generate("count: 3 seed: 1").cards();
  v1::BingoCards bad = good;
  bad.set_numbers(1, -4);
  bad.set_ids(0, "broken");
  bad.set_ids(1, "");
  const auto audit = Must(AuditCards({AuditOf(good, "include_similarity: true"), AuditOf(bad)}));
  EXPECT_EQ(audit.cards(), 6);
  EXPECT_EQ(audit.valid_cards(), 5);
  EXPECT_EQ(audit.invalid().findings(0).card().id(), "broken");
  EXPECT_EQ(audit.invalid().findings(0).cell(), 1);
  EXPECT_THAT(audit.invalid().findings(0).problem(), HasSubstr("I1 is -4"));
  EXPECT_EQ(audit.duplicates().count(), 2);
  EXPECT_EQ(audit.duplicates().findings(0).card().id(), "5");
  EXPECT_EQ(audit.duplicates().findings(0).other_card().id(), "2");
  ASSERT_EQ(audit.repeated_ids().count(), 1);
  EXPECT_EQ(audit.repeated_ids().findings(0).card().index(), 5);
  EXPECT_EQ(audit.similarity().pairs(), 10);
  EXPECT_EQ(audit.similarity().closest(0).second().index(), 4);
  EXPECT_EQ(audit.similarity().closest(0).jaccard(), 1);
}

TEST(AuditBingoCardsTest, ListsAThousandFaultsAndCountsTheRest) {
  v1::BingoCards zeros;
  zeros.mutable_numbers()->Resize(1500 * 25, 0);
  const auto audit = Must(AuditCards({AuditOf(zeros, "include_similarity: true")}));
  EXPECT_EQ(audit.invalid().count(), 1500);
  EXPECT_EQ(audit.invalid().findings_size(), 1000);
  EXPECT_EQ(audit.uniformity().verdict(), v1::BingoUniformity::VERDICT_TOO_FEW_CARDS);
  EXPECT_FALSE(audit.has_mean_overlap());
}

TEST(AuditBingoCardsTest, SaysWhetherTicketsFormStrips) {
  const auto strips_of = [](const std::string& set) {
    const std::string format = "format { balls: 90 } ";
    return Must(AuditCards({AuditOf(Generate(format + set).cards(), format)})).strips();
  };
  EXPECT_TRUE(strips_of("count: 12").all_in_strips());
  EXPECT_THAT(strips_of("count: 14"),
              EqualsProto(Proto<v1::BingoStripCheck>("whole: 2 broken {} left_over: 2")));
  EXPECT_EQ(strips_of("count: 12 single_tickets: true seed: 1").broken().count(), 2);
}

TEST(AuditBingoCardsTest, RefusesMalformedStreams) {
  const v1::BingoCards cards = Generate("count: 3").cards();
  EXPECT_THAT(AuditCards({}), IsInvalid("cards", "no cards"));
  EXPECT_THAT(AuditCards({Proto<AuditRequest>("cards { numbers: 1 }")}),
              IsInvalid("cards.numbers", "not whole cards"));
  EXPECT_THAT(AuditCards({AuditOf(cards, "closest_pairs: -1")}), IsInvalid("closest_pairs", "-1"));
  EXPECT_THAT(AuditCards({AuditOf(cards), AuditOf(cards, "format {}")}),
              IsInvalid("format", "first"));
  EXPECT_THAT(AuditCards({AuditOf(cards), AuditOf(cards)}, {.limits = {.cards = 5}}),
              IsInvalid("cards.numbers", "5"));
}

}  // namespace
}  // namespace oddswright::services
