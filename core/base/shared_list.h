#pragma once

#include <initializer_list>
#include <memory>
#include <vector>

namespace chicane {

/// A vector whose copies share their items until one of them is edited (copy on write).
template <class Item>
class SharedList {
 public:
  using value_type = Item;

  SharedList() = default;
  SharedList(std::vector<Item> items) : items_(std::make_shared<std::vector<Item>>(std::move(items))) {}
  SharedList(std::initializer_list<Item> items) : SharedList(std::vector<Item>(items)) {}

  const std::vector<Item>& items() const {
    static const std::vector<Item> none;
    return items_ ? *items_ : none;
  }

  /// This list's own items. Do not keep the result while the list is copied: the copy would change with it.
  std::vector<Item>& edit() {
    if (items_.use_count() != 1) items_ = std::make_shared<std::vector<Item>>(items());
    return *items_;
  }

  bool sharesItemsWith(const SharedList& other) const { return items_ == other.items_; }
  bool operator==(const SharedList& other) const { return sharesItemsWith(other) || items() == other.items(); }

  const Item* begin() const { return items().data(); }
  const Item* end() const { return begin() + size(); }
  std::size_t size() const { return items_ ? items_->size() : 0; }
  bool empty() const { return size() == 0; }
  const Item& operator[](std::size_t index) const { return (*items_)[index]; }
  const Item& at(std::size_t index) const { return items().at(index); }
  const Item& front() const { return items_->front(); }
  const Item& back() const { return items_->back(); }

 private:
  std::shared_ptr<std::vector<Item>> items_;
};

}  // namespace chicane
