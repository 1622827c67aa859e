#include "web/gateway/jobs/job.h"

#include "web/gateway/jobs/read_file.h"
#include "web/gateway/jobs/report_page.h"

namespace oddswright::web {

std::string JobAt(std::string_view path) {
  if (path.starts_with("/read/")) return "read";
  return path.starts_with("/report/") ? "report" : "";
}

absl::StatusOr<Response> DoJob(const Request& request, int64_t max_bytes) {
  const std::string job = JobAt(request.path);
  const std::string subject = request.path.substr(job.size() + 2);
  return job == "read" ? ReadFile(subject, request, max_bytes) : ReportPage(subject, request);
}

}  // namespace oddswright::web
