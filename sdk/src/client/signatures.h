// How Connection declares a method of each shape in services/wire/methods.h, and how one passes its
// arguments on.

#pragma once

#include <memory>

#include "oddswright/connection.h"
#include "services/wire/methods.h"

// `Function` is the name as it is to be declared, with or without its class.
#define ODDSWRIGHT_SIGNATURE_Unary(Function, Name)                              \
  absl::StatusOr<v1::Name##Response> Function(const v1::Name##Request& request, \
                                              const CallOptions& options)
#define ODDSWRIGHT_ARGUMENTS_Unary request, options

#define ODDSWRIGHT_SIGNATURE_Upload(Function, Name)                                        \
  absl::StatusOr<v1::Name##Response> Function(const Producer<v1::Name##Request>& requests, \
                                              const CallOptions& options)
#define ODDSWRIGHT_ARGUMENTS_Upload requests, options

#define ODDSWRIGHT_SIGNATURE_Download(Function, Name)     \
  absl::Status Function(const v1::Name##Request& request, \
                        const Consumer<v1::Name##Response>& responses, const CallOptions& options)
#define ODDSWRIGHT_ARGUMENTS_Download request, responses, options

#define ODDSWRIGHT_SIGNATURE_Progress ODDSWRIGHT_SIGNATURE_Download
#define ODDSWRIGHT_ARGUMENTS_Progress ODDSWRIGHT_ARGUMENTS_Download

#define ODDSWRIGHT_SIGNATURE_Live(Function, Name)                                            \
  absl::StatusOr<std::unique_ptr<Dialogue<v1::Name##Request, v1::Name##Response>>> Function( \
      const CallOptions& options)
#define ODDSWRIGHT_ARGUMENTS_Live options
