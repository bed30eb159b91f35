#pragma once

#include <span>
#include <string>
#include <vector>

#include "core/course/parts.h"
#include "core/io/import/tables/column_roles.h"
#include "core/io/import/tables/csv.h"

namespace chicane {

/// A CSV with its title and header set apart from its rows. Its functions `refuse` by line and column.
class Sheet {
 public:
  /// `mapping` is `ImportOptions::columns`. There is at least one row.
  Sheet(std::string_view text, std::string_view mapping);

  const std::vector<CsvRow>& rows() const { return csv_.rows; }
  /// From the header; a column that has no name there goes by its number.
  const std::vector<std::string>& names() const { return names_; }
  int width() const { return static_cast<int>(names_.size()); }
  /// The first that is not empty all the way down.
  int firstColumn() const { return firstColumn_; }
  bool hasHeader() const { return headerLine_ > 0; }
  /// Whether the user, not the header, gave this role.
  bool isMapped(std::string_view role) const { return mapped_.contains(role); }

  bool has(std::string_view role) const { return roles_.contains(role); }
  /// The role must be there.
  int column(std::string_view role) const { return roles_.at(role); }
  /// In lower case, from brackets in its name or from a row below the header. The role must be there.
  std::string unitOf(std::string_view role) const;
  /// Empty if the column has none.
  std::string_view roleOf(int column) const;
  /// Takes the column from any role that it had.
  void assign(std::string_view role, int column);
  /// Refuses unless the role is there, pointing to a name that looks like a slip for it.
  void require(std::string_view role) const;
  /// Refuses if the role is missing but a name looks like a slip for it.
  void refuseSlipFor(std::string_view role) const;
  /// The columns that hold something, and have none of these roles.
  std::vector<int> otherColumns(std::span<const std::string_view> roles) const;
  /// A column's name, made to differ from those of the columns before it.
  const std::string& uniqueName(int column) const { return uniqueNames_[column]; }
  /// For a message.
  std::string listNames(std::span<const int> columns) const;

  static std::string_view text(const CsvRow& row, int column);
  /// Empty also where the role is missing.
  std::string_view text(const CsvRow& row, std::string_view role) const;
  double number(const CsvRow& row, std::string_view role, double min, double max) const;
  int wholeNumber(const CsvRow& row, std::string_view role, int min, int max) const;
  /// A number, true or false where the cell is plainly that, else its text.
  Property::Value value(const CsvRow& row, int column) const;
  [[noreturn]] void refuseCell(const CsvRow& row, int column, const Message& cause) const;
  [[noreturn]] void refuseExpecting(const CsvRow& row, std::string_view role, const Message& expected) const;

  /// What was assumed or left out so far.
  Notes notes;

 private:
  CsvRow takeHeader();
  void nameColumns(const CsvRow& header);
  void assignRoles(std::string_view mapping);
  bool isAmbiguous(std::string_view number) const;

  Csv csv_;
  CsvRow units_;
  std::vector<std::string> names_;
  std::vector<std::string> uniqueNames_;
  std::vector<bool> isUsed_;
  int firstColumn_ = 0;
  int headerLine_ = 0;
  Roles roles_;
  Roles mapped_;
  /// Whether some number shows that this mark separates decimals here, not thousands.
  bool hasDecimalComma_ = false;
  bool hasDecimalPoint_ = false;
};

}  // namespace chicane
