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

absl::Status Caller::Open(Request open, const io::CardFile& cards, const v1::BingoRoomView& view) {
  *open.mutable_open()->mutable_format() = cards.format;
  ASSIGN_OR_RETURN(const Response opened, session_.Send(std::move(open)));
  std::vector<Response> answers = {opened};
  for (int first = 0; first < cards.size(); first += kChunkCards) {
    Request add;
    *add.mutable_add_cards() = cards.Cards(first, kChunkCards);
    const absl::StatusOr<Response> added = session_.Send(std::move(add));
    if (!added.ok()) return cards.Locate(added.status(), first);
    answers.push_back(*added);
  }
  Request look;
  *look.mutable_view() = view;
  ASSIGN_OR_RETURN(answers.emplace_back(), session_.Send(std::move(look)));
  state_ = answers.back().state();
  for (const Response& answer : answers) WriteJson(answer);
  if (!context_.json()) report_.emplace(opened.opened(), context_.out()).PrintTitle(cards.size());
  return absl::OkStatus();
}

absl::Status Caller::CallAll(const std::vector<int>& balls) {
  size_t next = 0;
  for (; next < balls.size() && !state_.game_over(); ++next) {
    Request command;
    command.set_call(balls[next]);
    ASSIGN_OR_RETURN(const std::optional<Response> answer, Try(std::move(command)));
    if (answer && report_) report_->PrintCall(state_);
  }
  if (next < balls.size()) {
    Note(fmt::format("the game ended on call {}; {} not played", state_.calls_size(),
                     report::Counted(balls.size() - next, "later ball was", "later balls were")));
  }
  return absl::OkStatus();
}

absl::Status Caller::TakeBack() {
  const int ball = state_.calls().empty() ? 0 : *state_.calls().rbegin();
  Request command;
  command.mutable_take_back();
  ASSIGN_OR_RETURN(const std::optional<Response> answer, Try(std::move(command)));
  if (answer && report_) report_->PrintTakeBack(ball, state_);
  return absl::OkStatus();
}

absl::Status Caller::Claim(const std::string& id) {
  Request command;
  command.set_claim(id);
  ASSIGN_OR_RETURN(const std::optional<Response> answer, Try(std::move(command), Effect::kNone));
  if (answer && report_) report_->PrintClaim(answer->claim());
  return absl::OkStatus();
}

void Caller::ShowCards() {
  if (!std::exchange(cards_shown_, true) && report_) report_->PrintCards(state_);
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

absl::StatusOr<std::optional<Caller::Response>> Caller::Try(Request command, Effect effect) {
  absl::StatusOr<Response> answer = session_.Send(std::move(command), effect);
  if (absl::IsInvalidArgument(answer.status())) {
    Refuse(answer.status());
    return std::optional<Response>();
  }
  RETURN_IF_ERROR(answer.status());
  WriteJson(*answer);
  if (answer->has_state()) {
    if (std::exchange(cards_shown_, false) && report_) context_.out().Blank();
    state_ = answer->state();
  }
  return std::optional(*std::move(answer));
}

void Caller::WriteJson(const Response& answer) {
  if (context_.json()) context_.out().stream() << io::ToJson(answer, io::JsonStyle::kOneLine);
}

void Caller::Note(const std::string& message) {
  context_.out().stream().flush();
  Warn(message);
}

}  // namespace oddswright::cli
