// The process is this program again. It gets the request's head as arguments and its body as
// standard input, and writes the response's status, its type and its body, with a newline between.

#include <fcntl.h>
#include <spawn.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <csignal>
#include <cstdio>
#include <fstream>
#include <memory>
#include <new>
#include <system_error>
#include <vector>

#include "base/errors.h"
#include "base/status_macros.h"
#include "services/handler/guard.h"
#include "web/gateway/jobs/job.h"
#include "web/gateway/rpc/protocol.h"

namespace oddswright::web {
namespace {

constexpr std::string_view kJobArgument = "--do-one-job";
constexpr int kJobArguments = 7;
constexpr int kOutOfMemoryExit = 3;

constexpr int64_t kLeastJobBytes = 256 << 20;
constexpr int64_t kJobBytesPerBodyByte = 32;

using MemoryFile = std::unique_ptr<FILE, int (*)(FILE*)>;

int64_t MemoryFor(const JobLimits& limits) {
  return std::max(kLeastJobBytes, kJobBytesPerBodyByte * limits.body_bytes);
}

absl::Status CannotStart(int error) {
  return absl::UnavailableError("the gateway cannot start a process: " +
                                std::generic_category().message(error));
}

absl::StatusOr<MemoryFile> MemoryFileOf(const std::string& bytes) {
  MemoryFile file(fdopen(memfd_create("job", MFD_CLOEXEC), "w+"), std::fclose);
  if (file == nullptr || std::fwrite(bytes.data(), 1, bytes.size(), file.get()) != bytes.size() ||
      std::fseek(file.get(), 0, SEEK_SET) != 0) {
    return CannotStart(errno);
  }
  return file;
}

std::string ContentsOf(FILE* file) {
  struct stat about{};
  fstat(fileno(file), &about);
  std::string bytes(about.st_size, '\0');
  bytes.resize(std::max<ssize_t>(0, pread(fileno(file), bytes.data(), bytes.size(), 0)));
  return bytes;
}

absl::StatusOr<pid_t> Spawn(std::vector<std::string> arguments, FILE* in, FILE* out) {
  std::vector<char*> argv(arguments.size() + 1);
  std::ranges::transform(arguments, argv.begin(), [](std::string& text) { return text.data(); });
  posix_spawn_file_actions_t files;
  posix_spawn_file_actions_init(&files);
  posix_spawn_file_actions_adddup2(&files, fileno(in), STDIN_FILENO);
  posix_spawn_file_actions_adddup2(&files, fileno(out), STDOUT_FILENO);
  posix_spawn_file_actions_addopen(&files, STDERR_FILENO, "/dev/null", O_WRONLY, 0);
  posix_spawn_file_actions_addclosefrom_np(&files, STDERR_FILENO + 1);
  pid_t child = 0;
  const int error = posix_spawn(&child, "/proc/self/exe", &files, nullptr, argv.data(), environ);
  posix_spawn_file_actions_destroy(&files);
  if (error != 0) return CannotStart(error);
  return child;
}

// Returns its status, as waitpid gives it.
int AwaitEnd(pid_t child, const std::stop_token& stop) {
  {
    // Until the child is reaped, its id is nobody else's.
    const std::stop_callback on_stop(stop, [child] { kill(child, SIGKILL); });
    siginfo_t ignored{};
    while (waitid(P_PID, child, &ignored, WEXITED | WNOWAIT) != 0 && errno == EINTR) {
    }
  }
  int status = 0;
  waitpid(child, &status, 0);
  return status;
}

absl::Status WhyEnded(int status, const Request& request, const JobLimits& limits) {
  if (WIFEXITED(status) && WEXITSTATUS(status) == kOutOfMemoryExit) {
    return absl::ResourceExhaustedError(fmt::format(
        "this takes more than the {} MiB of memory that go with the gateway's --max-body-bytes",
        MemoryFor(limits) >> 20));
  }
  if (WIFSIGNALED(status) && WTERMSIG(status) == SIGXCPU) {
    return absl::ResourceExhaustedError(fmt::format(
        "this takes longer than the gateway's --job-seconds, which is {}", limits.seconds));
  }
  if (WIFSIGNALED(status) && WTERMSIG(status) == SIGKILL) {
    return absl::ResourceExhaustedError("the system ended this, as it does when memory runs out");
  }
  if (JobAt(request.path) == "read") {
    return absl::InternalError("a fault in Oddswright: the reader stopped on this file");
  }
  return InvalidField("", "no page can be made of this; send a whole response, as it was given");
}

void HoldTo(int resource, rlim_t most) {
  rlimit limit{};
  getrlimit(resource, &limit);
  limit.rlim_cur = std::min(limit.rlim_cur, most);
  setrlimit(resource, &limit);
}

void HoldToLimits(const JobLimits& limits) {
  int64_t pages_now = 0;
  std::ifstream("/proc/self/statm") >> pages_now;
  HoldTo(RLIMIT_AS, pages_now * getpagesize() + MemoryFor(limits));
  HoldTo(RLIMIT_CPU, limits.seconds);
  HoldTo(RLIMIT_CORE, 0);
  // An exception would not do: some destructors allocate, and the process would seem to crash.
  std::set_new_handler([] { _exit(kOutOfMemoryExit); });
}

}  // namespace

absl::StatusOr<Response> DoJobApart(const Request& request, const JobLimits& limits,
                                    const std::stop_token& stop) {
  RETURN_IF_ERROR(CheckNotStopped(stop));
  ASSIGN_OR_RETURN(const MemoryFile in, MemoryFileOf(request.body));
  ASSIGN_OR_RETURN(const MemoryFile out, MemoryFileOf(""));
  ASSIGN_OR_RETURN(const pid_t child,
                   Spawn({"oddswright-web", std::string(kJobArgument), request.path, request.query,
                          request.MediaType(), std::to_string(limits.body_bytes),
                          std::to_string(limits.seconds)},
                         in.get(), out.get()));
  const int status = AwaitEnd(child, stop);
  RETURN_IF_ERROR(CheckNotStopped(stop));
  if (status != 0) return WhyEnded(status, request, limits);
  std::string written = ContentsOf(out.get());
  const size_t type_at = written.find('\n') + 1;
  const size_t body_at = written.find('\n', type_at) + 1;
  Response response{std::stoi(written), written.substr(type_at, body_at - type_at - 1)};
  response.body = std::move(written.erase(0, body_at));
  return response;
}

std::optional<int> RunAsJob(int argc, const char* const* argv) {
  if (argc != kJobArguments || argv[1] != kJobArgument) return std::nullopt;
  const JobLimits limits{.body_bytes = std::stoll(argv[5]), .seconds = std::stoll(argv[6])};
  HoldToLimits(limits);
  absl::StatusOr<Response> done = services::Guarded([&] {
    return DoJob({.path = argv[2],
                  .query = argv[3],
                  .headers = {{"content-type", argv[4]}},
                  .body = ContentsOf(stdin)},
                 limits.body_bytes);
  });
  const Response response = done.ok() ? *std::move(done) : ErrorResponse(done.status());
  fmt::print("{}\n{}\n{}", response.status, response.content_type, response.body);
  return std::fflush(stdout) == 0 ? 0 : 1;
}

}  // namespace oddswright::web
