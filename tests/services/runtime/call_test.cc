#include "services/runtime/call.h"

#include <gmock/gmock.h>
#include <grpcpp/server_context.h>

#include <chrono>
#include <future>
#include <memory>

#include "tests/support/matchers.h"

namespace oddswright::runtime {
namespace {

using test::HasCode;

constexpr auto kUnavailable = absl::StatusCode::kUnavailable;

class CallTest : public testing::Test {
 protected:
  std::unique_ptr<Call> Arrive(CallKind kind) {
    return std::make_unique<Call>(Arrival{runtime_, method_, grpc_}, kind);
  }

  static absl::Status Start(Call& call, size_t bytes = 0) {
    return call.Start(bytes, [] {});
  }

  Runtime& runtime() { return runtime_; }

 private:
  Runtime runtime_{
      {.capacity = {
           .cores = 1, .workers = 1, .simulations = 1, .streams = 2, .memory_bytes = 100}}};
  const MethodMetrics method_ = runtime_.metrics().AddMethod("Service", "Method");
  grpc::CallbackServerContext grpc_;
};

TEST_F(CallTest, StreamsPastTheCapacityWaitForOneToEnd) {
  auto first = Arrive(CallKind::kLive);
  const auto second = Arrive(CallKind::kTransfer);
  ASSERT_TRUE(Start(*first).ok() && Start(*second).ok());
  EXPECT_THAT(Start(*Arrive(CallKind::kLive)), HasCode(kUnavailable));
  EXPECT_TRUE(Start(*Arrive(CallKind::kUnary)).ok());
  first.reset();
  EXPECT_TRUE(Start(*Arrive(CallKind::kLive)).ok());
}

TEST_F(CallTest, MemoryIsCountedOverAllCallsAndGivenBack) {
  auto large = Arrive(CallKind::kUnary);
  ASSERT_TRUE(Start(*large, 60).ok());
  EXPECT_THAT(Start(*Arrive(CallKind::kUnary), 41), HasCode(kUnavailable));
  EXPECT_TRUE(Start(*Arrive(CallKind::kUnary), 40).ok());
  large.reset();
  EXPECT_TRUE(Start(*Arrive(CallKind::kUnary), 100).ok());
  EXPECT_THAT(Start(*Arrive(CallKind::kUnary), 101), HasCode(absl::StatusCode::kResourceExhausted));
}

TEST_F(CallTest, ASimulationHoldsItsPlaceWhileItRuns) {
  std::promise<void> finish;
  const auto running = Arrive(CallKind::kSimulation);
  ASSERT_TRUE(
      running->Start(0, [finished = finish.get_future().share()] { finished.wait(); }).ok());
  EXPECT_THAT(Start(*Arrive(CallKind::kSimulation)), HasCode(kUnavailable));
  finish.set_value();
}

TEST_F(CallTest, ALiveStepDoesNotWaitForABusyWorker) {
  std::promise<void> answer;
  const std::shared_future<void> answered = answer.get_future();
  const auto busy = Arrive(CallKind::kUnary);
  ASSERT_TRUE(busy->Start(0, [answered] { answered.wait(); }).ok());
  const auto live = Arrive(CallKind::kLive);
  ASSERT_TRUE(live->Start(0, [answer = std::make_shared<std::promise<void>>(
                                  std::move(answer))] { answer->set_value(); })
                  .ok());
  EXPECT_EQ(answered.wait_for(std::chrono::minutes(1)), std::future_status::ready);
}

TEST_F(CallTest, DrainingEndsOnlyWhatCanGoOnElsewhere) {
  const auto live = Arrive(CallKind::kLive);
  const auto upload = Arrive(CallKind::kTransfer);
  ASSERT_TRUE(Start(*live).ok() && Start(*upload).ok());
  runtime().Drain();
  EXPECT_TRUE(live->context().stop.stop_requested());
  EXPECT_FALSE(upload->context().stop.stop_requested());
  EXPECT_EQ(live->Conclude(absl::CancelledError()).error_code(), grpc::StatusCode::UNAVAILABLE);
}

}  // namespace
}  // namespace oddswright::runtime
