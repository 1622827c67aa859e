#include "sdk/src/io/history/vocabulary.h"

#include <algorithm>
#include <array>
#include <span>
#include <utility>

#include "base/errors.h"
#include "base/text.h"
#include "sdk/src/io/tokens.h"

namespace oddswright::io {
namespace {

using namespace std::string_view_literals;

constexpr std::array kBankerWords = {"b"sv,  "banker"sv, "bank"sv, "banco"sv,
                                     "庄"sv, "莊"sv,     "庄家"sv, "莊家"sv};
constexpr std::array kPlayerWords = {"p"sv,  "player"sv, "punto"sv, "闲"sv,  "閒"sv,
                                     "閑"sv, "闲家"sv,   "閒家"sv,  "閑家"sv};
constexpr std::array kTieWords = {"t"sv, "tie"sv, "draw"sv, "和"sv, "合"sv, "和局"sv};
constexpr std::array kWins = {"wins"sv, "win"sv, "won"sv, "赢"sv, "贏"sv, "胜"sv, "勝"sv};
constexpr std::array kWideSeparators = {"。"sv, "→"sv, "–"sv};
constexpr std::array kColours = {"r"sv,  "g"sv,  "blue"sv, "红"sv, "紅"sv,
                                 "蓝"sv, "藍"sv, "绿"sv,   "綠"sv};

bool TakeAny(std::span<const std::string_view> prefixes, std::string_view& text) {
  for (const std::string_view prefix : prefixes) {
    if (!text.starts_with(prefix)) continue;
    text.remove_prefix(prefix.size());
    return true;
  }
  return false;
}

// Whether the text starts with a digit or a colour, whose meaning differs from feed to feed.
bool StartsWithCode(std::string_view text) { return IsDigit(text[0]) || TakeAny(kColours, text); }

bool TakeSeparator(std::string_view& text) {
  if (text.empty() || (text[0] == '.' && text.size() > 1 && IsDigit(text[1]))) return false;
  if (" \t,;|/-_.>\"'"sv.find(text[0]) == std::string_view::npos) {
    return TakeAny(kWideSeparators, text);
  }
  text.remove_prefix(1);
  return true;
}

}  // namespace

Vocabulary::Vocabulary(std::vector<Word> words, bool has_codes)
    : words_(std::move(words)), has_codes_(has_codes) {
  std::ranges::sort(words_, std::greater(), [](const Word& word) { return word.text.size(); });
}

absl::StatusOr<Vocabulary> Vocabulary::Create(std::string_view codes) {
  std::vector<Word> words;
  words.reserve(std::size(kBankerWords) + std::size(kPlayerWords) + std::size(kTieWords));
  for (const auto word : kBankerWords) words.push_back({std::string(word), v1::WINNER_BANKER});
  for (const auto word : kPlayerWords) words.push_back({std::string(word), v1::WINNER_PLAYER});
  for (const auto word : kTieWords) words.push_back({std::string(word), v1::WINNER_TIE});
  Vocabulary usual(std::exchange(words, {}), /*has_codes=*/false);
  if (Trimmed(codes).empty()) return usual;

  for (const std::string& entry : Pieces(Folded(codes), ",;", /*keep_empty=*/false)) {
    const size_t equals = std::min(entry.find('='), entry.size());
    const std::string code(Trimmed(std::string_view(entry).substr(0, equals)));
    std::vector<v1::Winner> meaning;
    if (code.empty() || equals == entry.size() ||
        !usual.Read(std::string_view(entry).substr(equals + 1), meaning).empty() ||
        meaning.size() != 1) {
      return InvalidField("codes", fmt::format("{} is not a code and its meaning; write them as "
                                               "1=B,2=P,3=T",
                                               Quoted(entry)));
    }
    if (std::ranges::count(words, code, &Word::text) > 0) {
      return InvalidField("codes", fmt::format("{} is given twice", Quoted(code)));
    }
    words.push_back({code, meaning[0]});
  }
  return Vocabulary(std::move(words), /*has_codes=*/true);
}

std::optional<v1::Winner> Vocabulary::TakeWord(std::string_view& text) const {
  for (const Word& word : words_) {
    if (word.text[0] != text[0] || !text.starts_with(word.text)) continue;
    if (word.text == "b" && text.starts_with("blue")) break;
    text.remove_prefix(word.text.size());
    std::string_view after = text;
    TakeSeparator(after);
    if (TakeAny(kWins, after)) text = after;
    return word.winner;
  }
  return std::nullopt;
}

std::string_view Vocabulary::Read(std::string_view text, std::vector<v1::Winner>& results) const {
  while (!text.empty()) {
    if (const std::optional<v1::Winner> winner = TakeWord(text)) {
      results.push_back(*winner);
    } else if (!TakeSeparator(text)) {
      break;
    }
  }
  return text;
}

size_t Vocabulary::Count(std::string_view text) const {
  std::vector<v1::Winner> results;
  return Read(text, results).empty() ? results.size() : 0;
}

bool Vocabulary::LooksLikeResults(std::string_view text) const {
  size_t known = 0;
  size_t strays = 0;
  size_t stray_bytes = 0;
  while (!text.empty()) {
    const size_t size = text.size();
    if (TakeWord(text)) {
      known += size - text.size();
    } else if (!TakeSeparator(text)) {
      text.remove_prefix(FirstCharacter(text).size());
      stray_bytes += size - text.size();
      ++strays;
    }
  }
  return strays == 1 || known > 2 * stray_bytes;
}

std::string Vocabulary::Problem(std::string_view rest) const {
  const std::string stray = Quoted(FirstCharacter(rest));
  if (has_codes_) {
    std::string codes;
    for (const Word& word : words_) codes += (codes.empty() ? "" : ", ") + Quoted(word.text);
    return fmt::format("{} is not one of the codes given: {}", stray, codes);
  }
  if (!StartsWithCode(rest)) {
    return stray + " is not a result; write B, P or T, banker, player or tie, or 庄, 闲 or 和";
  }
  return fmt::format(
      "{} is not a result. Digits and colours mean different things in different feeds, so say "
      "what yours mean, as in --codes {}",
      stray, IsDigit(rest[0]) ? "1=B,2=P,3=T" : "R=B,B=P,G=T");
}

}  // namespace oddswright::io
