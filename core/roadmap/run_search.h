// Searches a whole log for runs that a shuffle would not leave. A run raises an alarm if its chance
// at one place, times the number of places where it could have been, is below the level.

#pragma once

#include <cstddef>
#include <cstdint>
#include <deque>
#include <optional>
#include <stop_token>
#include <string>
#include <vector>

#include "core/baccarat/card.h"
#include "core/roadmap/logged_hand.h"
#include "core/roadmap/outcomes.h"
#include "core/roadmap/repeats.h"

namespace oddswright::roadmap {

enum class RunKind : uint8_t {
  kRepeatedCards,    // In the order dealt, and in as much detail as all of the log's cards have.
  kRepeatedResults,  // Ties included.
  kOrderedCards,  // Ranks that rise or fall one by one, from king round to ace, or are all alike.
};

struct UnlikelyRun {
  LogPlace place;
  std::optional<LogPlace> earlier;  // Of a repeat.
  int64_t length = 0;
  double p_value = 0;  // Allowing for every place, and every search.
};

struct RunSearch {
  RunKind kind;
  int detectable_length = 0;
  int64_t alarms = 0;
  std::vector<UnlikelyRun> first_runs;
};

// Keeps a log's results, cards and lines: 8 bytes a hand, and 10 more while it searches.
class RunSearcher {
 public:
  RunSearcher(int cards_in_shoe, const OutcomeChances& fair, size_t max_listed)
      : cards_in_shoe_(cards_in_shoe), fair_(fair), max_listed_(max_listed) {}

  void Add(const LoggedHand& hand);

  // A place whose hand is not known.
  void Skip(const LogPlace& place) { AddEntry(place, kBreak); }

  size_t HeldBytes() const {
    return results_.size() + card_counts_.size() + line_steps_.size() +
           far_lines_.size() * sizeof(int64_t) + cards_.size();
  }

  // Each search that the log allows; together they raise a false alarm no more often than
  // `alarm_level`. Call it once, after the last hand. If it is stopped, it misses runs.
  std::vector<RunSearch> Search(double alarm_level, const std::stop_token& stop);

 private:
  class Finds;

  void AddEntry(const LogPlace& place, char result);
  RunSearch FindOrderedCards(double alarm_level, int searches) const;
  RunSearch FindRepeatsOf(RunKind kind, double alarm_level, int searches,
                          const std::stop_token& stop) const;
  RunSearch WithPlaces(Finds finds) const;

  // How much likelier a card is to fit, for the `dealt` cards before it having left the shoe.
  double Depletion(int dealt) const;

  int cards_in_shoe_;
  OutcomeChances fair_;
  size_t max_listed_;

  // An entry for each place, and one before each shoe, whose result and only card are kBreak.
  std::string results_;
  std::deque<uint8_t> card_counts_;
  std::deque<int8_t> line_steps_;  // From the entry before, or a mark for the next of far_lines_.

  std::deque<int64_t> far_lines_;
  int64_t last_line_ = 0;

  std::string cards_;
  std::optional<baccarat::Detail> detail_;  // The least of any card.
};

}  // namespace oddswright::roadmap
