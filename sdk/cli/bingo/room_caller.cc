#include "sdk/cli/bingo/room_caller.h"

#include <utility>

#include "base/errors.h"
#include "base/status_macros.h"
#include "sdk/report/numbers.h"

namespace oddswright::cli {
namespace {

constexpr int kChunkCards = 1500;  // Under 1 MiB, even with the longest ids and owners.

}  // namespace

Caller::Caller(Context& context)
    : context_(context), session_(context.client().WatchBingoRoom(context.call())) {}

absl::Status Caller::Open(Request open, const io::CardFile& cards, std::vector<Request> setup) {
  std::vector<Response> answers;
  ASSIGN_OR_RETURN(answers.emplace_back(), session_.Send(std::move(open)));
  for (int first = 0; first < cards.size(); first += kChunkCards) {
    Request add;
    *add.mutable_add_cards() = cards.Cards(first, kChunkCards);
    const absl::StatusOr<Response> added = session_.Send(std::move(add));
    if (!added.ok()) return cards.Locate(added.status(), first);
    answers.push_back(*added);
  }
  for (Request& command : setup) {
    ASSIGN_OR_RETURN(answers.emplace_back(), session_.Send(std::move(command)));
  }
  game_ = answers.front().opened();
  state_ = answers.back().state();
  for (const Response& answer : answers) WriteJson(answer);
  if (!context_.json()) report_.emplace(game_, context_.out()).PrintTitle(cards.size(), state_);
  return absl::OkStatus();
}

absl::Status Caller::CallAll(const std::vector<int>& balls) {
  size_t next = 0;
  for (; next < balls.size() && !state_.game_over(); ++next) {
    Request command;
    command.set_call(balls[next]);
    ASSIGN_OR_RETURN(const std::optional<Response> answer, Try(std::move(command)));
    if (answer && report_) report_->PrintCall(before_, state_);
  }
  if (next < balls.size()) {
    Note(fmt::format("the game ended on call {}; {} not played{}", state_.calls_size(),
                     report::Counted(balls.size() - next, "later ball was", "later balls were"),
                     game_.play_on() ? "" : "; --play-on goes on until a claim is accepted"));
  }
  return absl::OkStatus();
}

absl::Status Caller::TakeBack() {
  Request command;
  command.mutable_take_back();
  ASSIGN_OR_RETURN(const std::optional<Response> answer, Try(std::move(command)));
  if (answer && report_) report_->PrintTakeBack(before_, state_);
  return absl::OkStatus();
}

absl::Status Caller::Change(Request command, const std::string& what) {
  ASSIGN_OR_RETURN(const std::optional<Response> answer, Try(std::move(command)));
  if (answer && report_) report_->PrintChange(what, before_, state_);
  return absl::OkStatus();
}

absl::Status Caller::Check(const std::string& id) {
  Request command;
  command.set_claim(id);
  ASSIGN_OR_RETURN(const std::optional<Response> answer, Try(std::move(command)));
  if (!answer || !report_) return absl::OkStatus();
  report_->PrintClaim(answer->claim());
  needs_gap_ = true;
  return absl::OkStatus();
}

absl::Status Caller::Claim(std::string id) {
  const std::optional<int> prize = TakePrizeFrom(id);
  if (!game_.play_on()) return Check(id);
  Request command;
  command.set_claim(id);
  const absl::StatusOr<Response> look = session_.Send(command, Effect::kNone);
  if (!look.ok() && !absl::IsInvalidArgument(look.status())) return look.status();
  if (!look.ok() ||
      !(prize ? look->claim().stages(*prize).claimable() : look->claim().acceptable())) {
    return Check(id);
  }
  command.mutable_accept()->set_card_id(id);
  if (prize) command.mutable_accept()->set_prize(*prize);
  needs_gap_ = false;
  ASSIGN_OR_RETURN(const std::optional<Response> accepted, Try(std::move(command)));
  RETURN_IF_ERROR(Check(id));
  if (accepted && report_) report_->PrintMovedPrizes(before_, state_);
  return absl::OkStatus();
}

void Caller::ShowStandings() {
  if (std::exchange(standings_shown_, true) || !report_) return;
  report_->PrintStandings(state_);
  needs_gap_ = true;
}

void Caller::Refuse(const absl::Status& status) {
  ++refusals_;
  Note(std::string(status.message()));
}

absl::Status Caller::Outcome() const {
  if (refusals_ == 0) return absl::OkStatus();
  return InvalidField(
      "", report::Counted(refusals_, "entry was", "entries were") + " refused and passed over");
}

absl::StatusOr<std::optional<Caller::Response>> Caller::Try(Request command) {
  const Effect effect = command.has_claim() ? Effect::kNone : Effect::kChangesState;
  absl::StatusOr<Response> answer = session_.Send(std::move(command), effect);
  if (absl::IsInvalidArgument(answer.status())) {
    Refuse(answer.status());
    return std::optional<Response>();
  }
  RETURN_IF_ERROR(answer.status());
  WriteJson(*answer);
  if (answer->has_state()) {
    if (std::exchange(needs_gap_, false)) context_.out().Blank();
    standings_shown_ = false;
    before_ = std::exchange(state_, answer->state());
  }
  return std::optional(*std::move(answer));
}

// If the claim ends in " for " and a prize's name, cuts that off.
std::optional<int> Caller::TakePrizeFrom(std::string& claim) const {
  const report::RoomWords words(game_);
  for (int prize = 0; prize < game_.stages_size(); ++prize) {
    const std::string ending = " for " + words.Prize(prize);
    if (!claim.ends_with(ending)) continue;
    claim.resize(claim.size() - ending.size());
    return prize;
  }
  return std::nullopt;
}

void Caller::WriteJson(const Response& answer) {
  if (context_.json()) context_.out().stream() << io::ToJson(answer, io::JsonStyle::kOneLine);
}

void Caller::Note(const std::string& message) {
  context_.out().stream().flush();
  Warn(message);
}

}  // namespace oddswright::cli
