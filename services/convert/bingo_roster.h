#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "absl/container/flat_hash_set.h"
#include "absl/status/statusor.h"

namespace oddswright::services {

// The ids and owners of a room's cards, which the core knows only by position.
class BingoRoster {
 public:
  BingoRoster() = default;
  BingoRoster(const BingoRoster&) = delete;
  BingoRoster& operator=(const BingoRoster&) = delete;

  // Adds all or, if an id is taken, none.
  absl::Status Add(std::span<const std::string> ids, std::span<const std::string> owners);

  // The card with this id, or else the only one whose id is the same number: "007" finds "7".
  absl::StatusOr<int> Find(std::string_view field, std::string_view id) const;

  // For each card, whether it is in a list such as "1-120, 200-260, 301". An empty list has them
  // all. Errors are in the field "".
  absl::StatusOr<std::vector<bool>> Select(std::string_view list) const;

  std::string id(int card) const { return std::string(ids_[card]); }
  std::string owner(int card) const { return std::string(owners_[card]); }

  size_t HeldBytes() const;

 private:
  // Short strings, end to end.
  class Names {
   public:
    void Add(std::string_view name);
    void Truncate(int count);

    int size() const { return static_cast<int>(starts_.size()) - 1; }
    std::string_view operator[](int i) const {
      return {text_.data() + starts_[i], starts_[i + 1] - starts_[i]};
    }
    size_t HeldBytes() const { return text_.size() + starts_.size() * sizeof(uint32_t); }

   private:
    std::string text_;
    std::vector<uint32_t> starts_ = {0};
  };

  // A card in the index. It keeps its id's hash, so that the index grows without reading the ids.
  struct Entry {
    uint32_t hash;
    int card;
  };

  // An id to look for.
  struct Wanted {
    explicit Wanted(std::string_view text);

    uint32_t hash;
    std::string_view id;
  };

  struct ById {
    using is_transparent = void;

    std::string_view Id(const Entry& entry) const { return (*ids)[entry.card]; }
    static std::string_view Id(const Wanted& wanted) { return wanted.id; }
    size_t operator()(const auto& key) const { return key.hash; }
    bool operator()(const auto& a, const auto& b) const {
      return a.hash == b.hash && Id(a) == Id(b);
    }

    const Names* ids;
  };

  std::optional<int> CardWith(std::string_view id) const;

  Names ids_;
  Names owners_;

  // The first cards, for as long as their ids ascend, are their own index. The rest are in cards_.
  int ascending_ = 0;
  absl::flat_hash_set<Entry, ById, ById> cards_{0, ById{&ids_}, ById{&ids_}};
};

}  // namespace oddswright::services
