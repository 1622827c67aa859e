#include "core/roadmap/run_search.h"

#include <algorithm>
#include <array>
#include <functional>
#include <string_view>
#include <utility>

#include "core/math/int128.h"

namespace oddswright::roadmap {
namespace {

constexpr int8_t kFarLine = INT8_MIN;
constexpr int kSuitCodes = baccarat::kSuits + 1;

char SymbolOf(baccarat::Card card) {
  return static_cast<char>(1 + kSuitCodes * card.rank + static_cast<int>(card.suit));
}

int RankOfSymbol(char symbol) { return (symbol - 1) / kSuitCodes; }

char Blurred(char symbol, baccarat::Detail detail) {
  if (symbol == kBreak || detail == baccarat::Detail::kSuit) return symbol;
  const baccarat::Card card{RankOfSymbol(symbol)};
  return SymbolOf(detail == baccarat::Detail::kRank ? card : baccarat::Card{card.value()});
}

// The chance that two cards of a deck, drawn with replacement, look alike.
double ChanceAlike(baccarat::Detail detail) {
  if (detail == baccarat::Detail::kValue) return (9 + 4.0 * 4) / (13 * 13);
  return 1.0 / (detail == baccarat::Detail::kRank ? baccarat::kRanks : baccarat::kDeckCards);
}

// The same of two of a text's symbols. A log that lacks its ties, say, repeats itself more often
// than a fair one, and that is for other tests to find.
double ChanceAlike(std::string_view text) {
  std::array<double, 128> counts{};
  for (const char symbol : text) ++counts[symbol];
  const double symbols = static_cast<double>(text.size()) - std::exchange(counts[kBreak], 0);
  double pairs = 0;
  for (const double count : counts) pairs += count * (count - 1);
  return symbols > 1 ? pairs / (symbols * (symbols - 1)) : 0;
}

// How many of the first cards rise or fall one by one, or are of one known rank.
size_t OrderedLength(std::string_view cards) {
  using baccarat::kAnyTen, baccarat::kRanks, baccarat::kValues;
  if (cards[0] == kBreak) return 0;
  const int first = RankOfSymbol(cards[0]);
  size_t longest = 0;
  const auto follow = [&](int rank, int step) {
    size_t length = 0;
    for (; length < cards.size() && cards[length] != kBreak; ++length) {
      const int seen = RankOfSymbol(cards[length]);
      if (seen != rank && (seen != kAnyTen || rank < kValues)) break;
      rank = (rank - 1 + step) % kRanks + 1;
    }
    longest = std::max(longest, length);
  };
  if (first != kAnyTen) follow(first, 0);
  const int last = first == kAnyTen ? kRanks : first;
  for (int rank = first == kAnyTen ? kValues : first; rank <= last; ++rank) {
    follow(rank, 1);
    follow(rank, kRanks - 1);
  }
  return longest;
}

}  // namespace

// The runs of one search, by their offsets in its text.
class RunSearcher::Finds {
 public:
  // `chance_of(i)` bounds the chance that symbol i of a run fits, given that those before it did.
  Finds(RunKind kind, double places, std::function<double(int)> chance_of, double alarm_level,
        size_t max_listed)
      : search{kind}, places_(places), chance_of_(std::move(chance_of)), max_listed_(max_listed) {
    search.detectable_length = 1;
    while (PValue(search.detectable_length) >= alarm_level) ++search.detectable_length;
  }

  void Offer(size_t start, size_t length, std::optional<size_t> earlier = {}) {
    if (std::cmp_less(length, search.detectable_length)) return;
    ++search.alarms;
    if (search.first_runs.size() == max_listed_) return;
    search.first_runs.push_back(
        {.length = static_cast<int64_t>(length), .p_value = PValue(length)});
    starts.emplace_back(start, earlier);
  }

  RunSearch search;
  std::vector<std::pair<size_t, std::optional<size_t>>> starts;  // For each of its first runs.

 private:
  double PValue(size_t length) const {
    constexpr double kAsGoodAsZero = 1e-300;
    double p_value = places_;
    for (int i = 0; std::cmp_less(i, length); ++i) {
      p_value *= chance_of_(i);
      if (p_value < kAsGoodAsZero) return 0;
    }
    return p_value;
  }

  double places_;
  std::function<double(int)> chance_of_;
  size_t max_listed_;
};

void RunSearcher::Add(const LoggedHand& hand) {
  AddEntry(hand.place, static_cast<char>(1 + static_cast<int>(hand.winner)));
  hand.ForEachCard([&](baccarat::Card card) {
    cards_ += SymbolOf(card);
    detail_ = std::min(card.detail(), detail_.value_or(baccarat::Detail::kSuit));
    ++card_counts_.back();
  });
}

void RunSearcher::AddEntry(const LogPlace& place, char result) {
  if (place.hand == 0) {
    results_ += kBreak;
    line_steps_.push_back(0);
    card_counts_.push_back(1);
    cards_ += kBreak;
  }
  results_ += result;
  card_counts_.push_back(0);
  const Int128 step = Int128{place.line} - std::exchange(last_line_, place.line);
  const bool is_near = step > kFarLine && step <= INT8_MAX;
  line_steps_.push_back(is_near ? static_cast<int8_t>(step) : kFarLine);
  if (!is_near) far_lines_.push_back(place.line);
}

std::vector<RunSearch> RunSearcher::Search(double alarm_level, const std::stop_token& stop) {
  if (results_.empty()) return {};
  if (!detail_) return {FindRepeatsOf(RunKind::kRepeatedResults, alarm_level, 1, stop)};
  for (char& symbol : cards_) symbol = Blurred(symbol, *detail_);
  constexpr int kSearches = 3;
  return {FindRepeatsOf(RunKind::kRepeatedCards, alarm_level, kSearches, stop),
          FindRepeatsOf(RunKind::kRepeatedResults, alarm_level, kSearches, stop),
          FindOrderedCards(alarm_level, kSearches)};
}

double RunSearcher::Depletion(int dealt) const {
  return static_cast<double>(cards_in_shoe_) / std::max(cards_in_shoe_ - dealt, cards_in_shoe_ / 2);
}

RunSearch RunSearcher::FindRepeatsOf(RunKind kind, double alarm_level, int searches,
                                     const std::stop_token& stop) const {
  constexpr double kMostAlike = 0.9;  // Or a log of one result would have no length to seek.
  const bool of_cards = kind == RunKind::kRepeatedCards;
  const std::string& text = of_cards ? cards_ : results_;
  const double fair =
      of_cards ? ChanceAlike(*detail_)
               : fair_.banker * fair_.banker + fair_.player * fair_.player + fair_.tie * fair_.tie;
  const double alike = std::max(fair, ChanceAlike(text));
  const auto size = static_cast<double>(text.size());
  Finds finds(
      kind, searches * size * size / 2,
      [&](int i) { return std::min(kMostAlike, of_cards ? alike * Depletion(i) : alike); },
      alarm_level, max_listed_);
  FindRepeats(
      text, finds.search.detectable_length,
      [&](const Repeat& repeat) { finds.Offer(repeat.later, repeat.length, repeat.earlier); },
      stop);
  return WithPlaces(std::move(finds));
}

// A run has one of three steps, and any first rank. Where tens and faces look alike, any of them
// fits four places of an order.
RunSearch RunSearcher::FindOrderedCards(double alarm_level, int searches) const {
  using baccarat::kRanks;
  const bool by_value = detail_ == baccarat::Detail::kValue;
  const auto chance_of = [&](int i) {
    return (by_value && i % kRanks < 4 ? 4.0 : 1.0) / kRanks * Depletion(i);
  };
  Finds finds(RunKind::kOrderedCards, searches * 3.0 * kRanks * static_cast<double>(cards_.size()),
              chance_of, alarm_level, max_listed_);
  const auto least = static_cast<size_t>(finds.search.detectable_length);
  const std::string_view cards = cards_;
  for (size_t start = 0; start + least <= cards.size(); ++start) {
    // Two cards out of order rule out every start from which a run would need them both.
    if (const size_t last_two = start + least - 2; OrderedLength(cards.substr(last_two, 2)) < 2) {
      start = last_two;
      continue;
    }
    const size_t length = OrderedLength(cards.substr(start));
    finds.Offer(start, length);
    if (length >= least) start += length - 1;
  }
  return WithPlaces(std::move(finds));
}

// One pass over the hands turns every offset into a place.
RunSearch RunSearcher::WithPlaces(Finds finds) const {
  std::vector<std::pair<size_t, LogPlace*>> wanted;
  for (size_t i = 0; i < finds.starts.size(); ++i) {
    UnlikelyRun& run = finds.search.first_runs[i];
    const auto& [start, earlier] = finds.starts[i];
    wanted.emplace_back(start, &run.place);
    if (earlier) wanted.emplace_back(*earlier, &run.earlier.emplace());
  }
  std::sort(wanted.begin(), wanted.end());
  LogPlace place{.shoe = -1};
  size_t end = 0;
  int64_t line = 0;
  auto far_line = far_lines_.begin();
  auto next = wanted.begin();
  for (size_t entry = 0; next != wanted.end(); ++entry) {
    const bool before_shoe = results_[entry] == kBreak && card_counts_[entry] == 1;
    line = line_steps_[entry] == kFarLine ? *far_line++ : line + line_steps_[entry];
    place = before_shoe ? LogPlace{place.shoe + 1, -1} : LogPlace{place.shoe, place.hand + 1, line};
    end += finds.search.kind == RunKind::kRepeatedResults ? 1 : card_counts_[entry];
    for (; next != wanted.end() && next->first < end; ++next) *next->second = place;
  }
  return std::move(finds.search);
}

}  // namespace oddswright::roadmap
