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

// No title has so many results together.
constexpr size_t kSureRun = 5;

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
  if (text.empty()) return false;
  for (const std::string_view prefix : prefixes) {
    if (prefix[0] != text[0] || !text.starts_with(prefix)) continue;
    text.remove_prefix(prefix.size());
    return true;
  }
  return false;
}

// Whether the text starts with a digit or a colour, whose meaning differs from feed to feed.
bool StartsWithCode(std::string_view text) { return IsDigit(text[0]) || TakeAny(kColours, text); }

bool TakeSeparator(std::string_view& text) {
  if (text.empty() || (text[0] == '.' && text.size() > 1 && IsDigit(text[1]))) return false;
  if (" \t,;|/-_.>\"'[]"sv.find(text[0]) == std::string_view::npos) {
    return TakeAny(kWideSeparators, text);
  }
  text.remove_prefix(1);
  return true;
}

bool Take(std::string_view prefix, std::string_view& text) {
  if (!text.starts_with(prefix)) return false;
  text.remove_prefix(prefix.size());
  return true;
}

bool TakeAll(std::string_view characters, std::string_view& text) {
  const size_t count = std::min(text.find_first_not_of(characters), text.size());
  text.remove_prefix(count);
  return count > 0;
}

}  // namespace

std::string FoldedResults(std::string_view text) {
  std::string folded = Folded(text);
  if (folded.ends_with(".0")) folded.resize(folded.size() - 2);
  return folded;
}

bool MeansNothing(std::string_view folded) {
  return IsOneOf(folded, {"", "-", "--", "–", "—", "-1", "-1.0", "none", "null", "na", "n/a", "nan",
                          "无", "無"});
}

std::optional<bool> YesOrNo(std::string_view folded) {
  if (MeansNothing(folded) || IsOneOf(folded, {"0", "0.0", "n", "no", "false", "否"})) return false;
  if (IsOneOf(folded, {"1", "1.0", "y", "yes", "true", "x", "是", "✓", "✔", "√", "*"})) return true;
  return std::nullopt;
}

LabelledLine WithoutLabel(std::string_view line, const Vocabulary& vocabulary) {
  std::string_view rest = line;
  TakeAll("\" ", rest);
  bool names_shoe = Take("shoe", rest) || Take("靴", rest);
  Take("第", rest);
  TakeAll(" #", rest);
  if (!TakeAll(kDigits, rest)) return {line};
  names_shoe = Take("靴", rest) || names_shoe;
  const bool has_colon = Take(":", rest);
  if (names_shoe || has_colon) return {rest, names_shoe};
  // A bare number is a label only if it cannot be a code, and results follow it.
  const bool is_label = !vocabulary.has_codes() && TakeAll(" \t,;|.)\"", rest) && !rest.empty();
  return {is_label ? rest : line};
}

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

std::vector<v1::Winner> Vocabulary::ResultsIn(std::string_view text) const {
  std::vector<v1::Winner> results;
  if (!Read(FoldedResults(text), results).empty()) results.clear();
  return results;
}

bool Vocabulary::IsLabel(std::string_view cell) const {
  const size_t digit = cell.find_last_of(kDigits);
  return digit != std::string_view::npos &&
         Count(cell.substr(std::min(cell.find_first_not_of(":) ", digit + 1), cell.size()))) == 0;
}

bool Vocabulary::LooksLikeResults(std::string_view text) const {
  size_t known = 0;
  size_t strays = 0;
  size_t stray_bytes = 0;
  for (size_t in_a_run = 0; !text.empty();) {
    const size_t size = text.size();
    if (TakeWord(text)) {
      known += size - text.size();
      if (++in_a_run == kSureRun && !has_codes_) return true;
    } else if (!TakeSeparator(text)) {
      text.remove_prefix(FirstCharacter(text).size());
      stray_bytes += size - text.size();
      ++strays;
      in_a_run = 0;
    }
  }
  return strays == 1 || known > 2 * stray_bytes;
}

std::string Vocabulary::Problem(std::string_view text, std::string_view rest) const {
  const bool is_alone = FirstCharacter(text) == text;
  const std::string stray =
      (is_alone ? "" : "in " + Quoted(text) + ", ") + Quoted(FirstCharacter(rest));
  if (has_codes_) {
    std::string codes;
    for (const Word& word : words_) codes += (codes.empty() ? "" : ", ") + Quoted(word.text);
    return fmt::format("{} is not one of the codes given: {}", stray, codes);
  }
  if (!StartsWithCode(rest)) {
    return stray +
           " is not a result; write B, P or T, banker, player or tie, or 庄, 闲 or 和, or give the "
           "file's own words with --codes";
  }
  return fmt::format(
      "{} is not a result. Digits and colours mean different things in different feeds, so say "
      "what yours mean, as in --codes {}",
      stray, IsDigit(rest[0]) ? "1=B,2=P,3=T" : "R=B,B=P,G=T");
}

}  // namespace oddswright::io
