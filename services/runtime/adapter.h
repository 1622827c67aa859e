// A service's gRPC adapter, derived from its part of services/wire/methods.h:
//
//   using Base = ODDSWRIGHT_ADAPTER_BASE(v1::RoadmapService, ODDSWRIGHT_ROADMAP_METHODS);
//   class RoadmapAdapter final : public Base {
//     ODDSWRIGHT_ROADMAP_METHODS(ODDSWRIGHT_SERVE)
//   };

#pragma once

#include "services/handler/handlers.h"
#include "services/runtime/reactors.h"
#include "services/runtime/service.h"

namespace oddswright::runtime {

// gRPC's own CallbackService takes every method as typed messages, and some are wanted as bytes.
// This wraps a generated service in the generated mixin of each of its methods.
template <typename Api, typename Service, template <typename> class... Mixins>
class Adapter;

template <typename Api, typename Service, template <typename> class First,
          template <typename> class... Rest>
class Adapter<Api, Service, First, Rest...> : public Adapter<Api, First<Service>, Rest...> {
 public:
  using Adapter<Api, First<Service>, Rest...>::Adapter;
};

template <typename Api, typename Service>
class Adapter<Api, Service> : public Service {
 public:
  explicit Adapter(Runtime& runtime) : methods_(runtime, Api::service_full_name()) {}

 protected:
  Arrival At(std::string_view method, grpc::CallbackServerContext* context) const {
    return methods_.At(method, context);
  }

 private:
  const Methods methods_;
};

}  // namespace oddswright::runtime

#define ODDSWRIGHT_ADAPTER_BASE(Api, METHODS) \
  runtime::Adapter<Api, Api::Service METHODS(ODDSWRIGHT_MIXIN)>

#define ODDSWRIGHT_MIXIN(Of, Shape, Name, Client) , v1::Of##Service::ODDSWRIGHT_MIXIN_##Shape(Name)
#define ODDSWRIGHT_MIXIN_Unary(Name) WithCallbackMethod_##Name
#define ODDSWRIGHT_MIXIN_Download(Name) WithCallbackMethod_##Name
#define ODDSWRIGHT_MIXIN_Progress(Name) WithCallbackMethod_##Name
#define ODDSWRIGHT_MIXIN_Upload(Name) WithRawCallbackMethod_##Name
#define ODDSWRIGHT_MIXIN_Live(Name) WithRawCallbackMethod_##Name

#define ODDSWRIGHT_SERVE(Service, Shape, Name, Client) ODDSWRIGHT_SERVE_##Shape(Name)

#define ODDSWRIGHT_SERVE_Unary(Name)                                                             \
  grpc::ServerUnaryReactor* Name(grpc::CallbackServerContext* context,                           \
                                 const v1::Name##Request* request, v1::Name##Response* response) \
      override {                                                                                 \
    return new runtime::UnaryReactor(At(#Name, context), services::Name, request, response,      \
                                     IsTrivial(*request));                                       \
  }
#define ODDSWRIGHT_SERVE_Download(Name)                                                           \
  grpc::ServerWriteReactor<v1::Name##Response>* Name(grpc::CallbackServerContext* context,        \
                                                     const v1::Name##Request* request) override { \
    return new runtime::DownloadReactor(At(#Name, context), services::Name, request);             \
  }
#define ODDSWRIGHT_SERVE_Upload(Name)                                                        \
  runtime::RawUpload* Name(grpc::CallbackServerContext* context, grpc::ByteBuffer* response) \
      override {                                                                             \
    return new runtime::UploadReactor(At(#Name, context), services::Name, response);         \
  }
#define ODDSWRIGHT_SERVE_Live(Name)                                           \
  runtime::RawDialogue* Name(grpc::CallbackServerContext* context) override { \
    return new runtime::LiveReactor(At(#Name, context), services::Name);      \
  }
// Only the simulation service has such a method, and writes it itself.
#define ODDSWRIGHT_SERVE_Progress(Name)

namespace oddswright::services {

// Whether a unary request is cheaper to answer than to hand to a worker. An adapter overloads this
// for the requests that can be.
inline bool IsTrivial(const google::protobuf::Message& /*request*/) { return false; }

}  // namespace oddswright::services
