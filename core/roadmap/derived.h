// The rule of the derived roads. Big eye boy, small road and cockroach pig compare the big road's
// present streak with the one 1, 2 and 3 before it. They read the streaks' true lengths, never the
// drawn grid, where a long streak turns and other streaks are pushed aside.

#pragma once

#include <array>
#include <cstdint>
#include <optional>

namespace oddswright::roadmap {

// On the bead plate and the big road, red is banker, blue player and green a tie. On a derived
// road, red is a repetition and blue a change.
enum class Colour : uint8_t { kRed, kBlue, kGreen };

inline constexpr int kDerivedRoads = 3;

// `condition ? yes : no` without a branch: which way a shoe goes next cannot be predicted.
constexpr int Pick(bool condition, int yes, int no) {
  return no ^ ((yes ^ no) & -static_cast<int>(condition));
}

// The lengths of the big road's last four streaks.
class RecentStreaks {
 public:
  // Notes a mark that extends the present streak, or starts another.
  void Add(bool extends) {
    for (int k = kDerivedRoads; k > 0; --k) {
      lengths_[k] = Pick(extends, lengths_[k], lengths_[k - 1]);
    }
    lengths_[0] = Pick(extends, lengths_[0] + 1, 1);
  }

  // What such a mark would add to a derived road (0 is big eye boy). It is red if the present
  // streak ends just where the earlier one did, or goes on where that one did not end.
  std::optional<Colour> Mark(int road, bool extends) const {
    const int earlier = lengths_[road + 1];
    if (earlier == 0) return std::nullopt;
    return (earlier == lengths_[0]) != extends ? Colour::kRed : Colour::kBlue;
  }

 private:
  std::array<int, kDerivedRoads + 1> lengths_{};  // The present streak first; 0 for none.
};

}  // namespace oddswright::roadmap
