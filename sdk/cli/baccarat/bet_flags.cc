#include "sdk/cli/baccarat/bet_flags.h"

#include <algorithm>
#include <filesystem>
#include <utility>

#include "absl/strings/match.h"
#include "base/errors.h"
#include "base/status_macros.h"
#include "base/text.h"
#include "oddswright/io/baccarat_bets.h"
#include "oddswright/v1/presets.pb.h"
#include "sdk/report/baccarat/bet_text.h"

namespace oddswright::cli {
namespace {

constexpr int kPresetsOfFirstRelease = 29;

// Whether it holds nothing but sides that are themselves empty.
bool AsksNothing(const google::protobuf::Message& condition) {
  std::vector<const google::protobuf::FieldDescriptor*> fields;
  condition.GetReflection()->ListFields(condition, &fields);
  return std::ranges::all_of(fields, [&](const google::protobuf::FieldDescriptor* field) {
    return field->message_type() != nullptr && !field->is_repeated() && field->name() != "not" &&
           AsksNothing(condition.GetReflection()->GetMessage(condition, field));
  });
}

// Reads "LINE=ODDS", or with several bets "BET/LINE=ODDS".
absl::Status ChangeLine(std::string_view text, const std::vector<v1::BaccaratBet*>& bets) {
  const size_t equals = text.rfind('=');
  if (equals == std::string_view::npos) {
    return InvalidField("", fmt::format("{} has no odds; write LINE=ODDS", Quoted(text)));
  }
  if (bets.empty()) return InvalidField("", "no bet is given to change; add --bet or --bet-file");
  std::string line = Printable(text.substr(0, equals));
  const auto named = std::find_if(bets.rbegin(), bets.rend(), [&](const v1::BaccaratBet* bet) {
    return absl::StartsWithIgnoreCase(line, bet->name() + "/");
  });
  if (named != bets.rend()) {
    line.erase(0, (*named)->name().size() + 1);
  } else if (bets.size() != 1) {
    return InvalidField("", fmt::format("{} does not say which bet it changes; give one --bet or "
                                        "--bet-file, or write BET/LINE=ODDS",
                                        Quoted(text)));
  }
  v1::BaccaratBet::Change& change = *(named != bets.rend() ? *named : bets.front())->add_changes();
  change.set_line(line);
  ASSIGN_OR_RETURN(*change.mutable_pays(), io::ParseOdds(text.substr(equals + 1)));
  return absl::OkStatus();
}

absl::Status SetMeter(std::string_view text, const std::vector<v1::BaccaratBet*>& bets) {
  bool found = false;
  for (v1::BaccaratBet* bet : bets) {
    if (std::ranges::none_of(bet->lines(), &v1::BaccaratBet::Line::has_meter_share)) continue;
    bet->set_meter(Printable(text));
    found = true;
  }
  if (found) return absl::OkStatus();
  return InvalidField("", R"(no bet has a line that pays from it, such as "10% of the meter")");
}

// A bet with lines of its own but no name takes its file's.
absl::StatusOr<std::vector<v1::BaccaratBet>> ReadNamedBets(io::TextInput& input) {
  ASSIGN_OR_RETURN(std::vector<v1::BaccaratBet> bets, ReadBetFile(input));
  for (v1::BaccaratBet& bet : bets) {
    if (!bet.name().empty() || bet.lines().empty()) continue;
    bet.set_name(Printable(std::filesystem::path(input.name()).stem().string()));
  }
  return bets;
}

}  // namespace

void AddPayoutFlags(Command& command, const std::function<std::vector<v1::BaccaratBet*>()>& bets) {
  command
      .Option<std::string>("--pays", "LINE=ODDS",
                           "Other odds for one pay line, named by any part of its name or by its "
                           "number: 2=24:1. Among several bets, write BET/LINE=ODDS",
                           [bets](const std::string& text) { return ChangeLine(text, bets()); })
      .Repeatable();
  command.Option<std::string>(
      "--meter", "AMOUNT",
      "What a progressive meter stands at, in stakes: 50000 is $250,000 on a $5 bet",
      [bets](const std::string& text) { return SetMeter(text, bets()); });
}

absl::StatusOr<std::vector<v1::BaccaratBet>> ReadBetFile(io::TextInput& input) {
  ASSIGN_OR_RETURN(std::vector<v1::BaccaratBet> bets, io::ReadBets(input));
  for (const v1::BaccaratBet& bet : bets) {
    for (int line = 0; line < bet.lines_size(); ++line) {
      if (!bet.lines(line).has_pays() || !AsksNothing(bet.lines(line).when())) continue;
      Warn(fmt::format(
          "{}: {}{} has no condition, so it wins on every hand{}; an empty list is no condition",
          input.name(), bet.name().empty() ? "" : "in the bet " + Quoted(bet.name()) + ", ",
          Quoted(report::LineLabel(bet, line)), line == 0 ? "" : " that reaches it"));
    }
  }
  return bets;
}

absl::StatusOr<v1::BaccaratBet> ParsePresetBet(std::string_view text) {
  const size_t equals = text.find('=');
  v1::BaccaratBet bet;
  bet.set_name(Printable(text.substr(0, equals)));
  if (equals == std::string_view::npos) return bet;
  ASSIGN_OR_RETURN(*bet.mutable_pays(), io::ParseOdds(text.substr(equals + 1)));
  return bet;
}

BetFlags& BetFlags::AddTo(Command& command, std::function<BetList&()> bets,
                          const std::string& by_default) {
  BetFlags& flags = AddChoicesTo(command, std::move(bets), by_default);
  flags.AddChanges(command);
  return flags;
}

BetFlags& BetFlags::AddChoicesTo(Command& command, std::function<BetList&()> bets,
                                 const std::string& by_default) {
  auto& flags = command.State<BetFlags>();
  flags.bets_ = std::move(bets);
  Parameter& bet = command.Option<std::string>(
      "--bet", "NAME",
      "A preset (see `oddswright presets`), or NAME=ODDS. `all` is every preset on totals and "
      "pairs, and `all-cards` every one on ranks and suits (default " +
          by_default + ")",
      [](const std::string&) {});
  // In place of a plain setter, since only the service knows all the presets.
  bet.Repeatable().apply = [&flags](const std::string& text, Context& context) {
    const bool cards = absl::EqualsIgnoreCase(text, "all-cards");
    return cards || absl::EqualsIgnoreCase(text, "all") ? flags.AddAllPresets(cards, context)
                                                        : flags.AddPreset(text);
  };
  command
      .File("--bet-file", "Bets of your own, as JSON; `oddswright presets NAME` prints a start",
            [&flags](io::TextInput& input) { return flags.AddFile(input); })
      .Repeatable();
  return flags;
}

void BetFlags::AddChanges(Command& command) {
  command.Option<std::string>(
      "--commission", "PERCENT", "On the banker bet (default 5%)",
      [this](const std::string& text) { return SetOdds("banker", io::ParseCommission(text)); });
  command.Option<std::string>(
      "--tie-odds", "ODDS", "Of the tie bet (default 8:1)",
      [this](const std::string& text) { return SetOdds("tie", io::ParseOdds(text)); });
  AddPayoutFlags(command, [this] {
    return std::vector<v1::BaccaratBet*>(bets_().pointer_begin(), bets_().pointer_end());
  });
}

void BetFlags::ShortenAllFor(int resumed_bets) {
  const int surplus = static_cast<int>(sources_.size()) - resumed_bets;
  if (surplus <= 0 || surplus > later_presets_) return;
  const int first = end_of_all_ - surplus;
  Warn(fmt::format("--bet all: this run goes on without the newer presets, from {} on",
                   bets_().Get(first).name()));
  bets_().DeleteSubrange(first, surplus);
  sources_.erase(sources_.begin() + first, sources_.begin() + end_of_all_);
}

absl::Status BetFlags::NamingTheFile(const absl::Status& status) const {
  return Relocate(status, "bets",
                  [this](size_t i) { return i < sources_.size() ? sources_[i] : ""; });
}

void BetFlags::Add(v1::BaccaratBet bet, std::string source) {
  if (sources_.empty()) bets_().Clear();
  bets_().Add(std::move(bet));
  sources_.push_back(std::move(source));
}

absl::Status BetFlags::AddPreset(std::string_view text) {
  ASSIGN_OR_RETURN(v1::BaccaratBet bet, ParsePresetBet(text));
  Add(std::move(bet));
  return absl::OkStatus();
}

absl::Status BetFlags::AddAllPresets(bool on_cards, Context& context) {
  ASSIGN_OR_RETURN(const v1::ListPresetsResponse presets,
                   context.client().ListPresets({}, context.call()));
  const BetList& bets = on_cards ? presets.baccarat_card_bets() : presets.baccarat_bets();
  if (bets.empty()) return InvalidField("", "this server has no such presets");
  for (const v1::BaccaratBet& bet : bets) RETURN_IF_ERROR(AddPreset(bet.name()));
  if (!on_cards) {
    end_of_all_ = bets_().size();
    later_presets_ = bets.size() - kPresetsOfFirstRelease;
  }
  return absl::OkStatus();
}

absl::Status BetFlags::AddFile(io::TextInput& input) {
  ASSIGN_OR_RETURN(std::vector<v1::BaccaratBet> bets, ReadNamedBets(input));
  for (size_t i = 0; i < bets.size(); ++i) {
    Add(std::move(bets[i]), input.name() + (bets.size() > 1 ? ": " + Element("bets", i) : ""));
  }
  return absl::OkStatus();
}

absl::Status BetFlags::SetOdds(std::string_view preset, const absl::StatusOr<v1::Odds>& odds) {
  RETURN_IF_ERROR(odds.status());
  if (bets_().empty()) {
    for (const char* name : {"banker", "player", "tie"}) bets_().Add()->set_name(name);
  }
  bool found = false;
  for (v1::BaccaratBet& bet : bets_()) {
    if (!bet.lines().empty() || bet.has_pays()) continue;
    if (!absl::EqualsIgnoreCase(bet.name(), std::string(preset))) continue;
    *bet.mutable_pays() = *odds;
    found = true;
  }
  if (found) return absl::OkStatus();
  return InvalidField(
      "",
      fmt::format(
          "it changes the preset {0}, and no bet is that preset at its usual odds; add --bet {0}",
          preset));
}

const OneBetFlags& OneBetFlags::AddTo(Command& command,
                                      const std::function<v1::BaccaratBet&()>& bet) {
  auto& flags = command.State<OneBetFlags>();
  command.Option<std::string>("--bet", "NAME", "A preset (see `oddswright presets`), or NAME=ODDS",
                              [bet](const std::string& text) -> absl::Status {
                                ASSIGN_OR_RETURN(bet(), ParsePresetBet(text));
                                return absl::OkStatus();
                              });
  command
      .File("--bet-file", "A bet of your own, as JSON",
            [&flags, bet](io::TextInput& input) -> absl::Status {
              ASSIGN_OR_RETURN(const std::vector<v1::BaccaratBet> bets, ReadNamedBets(input));
              if (bets.size() != 1) {
                return input.Error(fmt::format("it holds {} bets; give one", bets.size()));
              }
              bet() = bets.front();
              flags.file_ = input.name();
              return absl::OkStatus();
            })
      .Excludes("--bet");
  AddPayoutFlags(command, [bet] {
    return bet().ByteSizeLong() == 0 ? std::vector<v1::BaccaratBet*>() : std::vector{&bet()};
  });
  return flags;
}

absl::Status OneBetFlags::NamingTheFile(const absl::Status& status) const {
  const std::string path = "." + FieldOf(status);
  const std::string_view bet = ".bet.";
  const size_t start = path.find(bet);
  if (start == std::string::npos || file_.empty()) return status;
  return InvalidField(file_ + ": " + path.substr(start + bet.size()), ProblemOf(status));
}

}  // namespace oddswright::cli
