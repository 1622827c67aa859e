// gRPC's own CallbackService takes every method as typed messages, and some are wanted as bytes.

#pragma once

namespace oddswright::runtime {

// `Type` is a generated service, wrapped in the generated mixin of each of its methods.
template <typename Service, template <typename> class... Methods>
struct WithMethods {
  using Type = Service;
};

template <typename Service, template <typename> class First, template <typename> class... Rest>
struct WithMethods<Service, First, Rest...> : WithMethods<First<Service>, Rest...> {};

}  // namespace oddswright::runtime
