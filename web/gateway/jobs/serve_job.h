#pragma once

#include "services/runtime/trace.h"
#include "web/gateway/http/exchange.h"
#include "web/gateway/jobs/job.h"
#include "web/gateway/rpc/backend.h"

namespace oddswright::web {

// Answers a request for a job, if the services would take its token. It blocks meanwhile.
void ServeJob(Exchange& exchange, const runtime::Trace& trace, Backend& backend,
              const JobLimits& limits);

}  // namespace oddswright::web
