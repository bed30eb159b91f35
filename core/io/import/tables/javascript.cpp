#include "core/io/import/tables/javascript.h"

#include <algorithm>
#include <cmath>
#include <span>

#include "core/base/strings.h"

namespace chicane {
namespace {

constexpr std::size_t deepestNesting = 200;

/// Of the comment or string that the text begins with, or 0.
std::size_t commentOrStringLength(std::string_view text) {
  if (text.starts_with("//")) return std::min(text.find('\n'), text.size());
  if (text.starts_with("/*")) return std::min(std::min(text.find("*/", 2), text.size()) + 2, text.size());
  const char quote = text.front();
  if (quote != '"' && quote != '\'' && quote != '`') return 0;
  std::size_t at = 1;
  while (at < text.size() && text[at] != quote && (text[at] != '\n' || quote == '`')) at += text[at] == '\\' ? 2 : 1;
  return std::min(at + 1, text.size());
}

bool isDigit(char letter) { return letter >= '0' && letter <= '9'; }
bool isInWord(char letter) {
  return isDigit(letter) || (letter >= 'a' && letter <= 'z') || (letter >= 'A' && letter <= 'Z') || letter == '_' ||
         letter == '$';
}

/// Gives words and numbers whole, and any other character by itself.
class JavaScriptScanner {
 public:
  explicit JavaScriptScanner(std::string_view code) : rest_(code) { advance(); }

  /// Empty at the end.
  std::string_view token() const { return token_; }
  int line() const { return line_; }

  std::string_view advance() {
    for (; !rest_.empty() && (rest_[0] == ' ' || rest_[0] == '\t' || rest_[0] == '\n'); rest_.remove_prefix(1))
      line_ += rest_[0] == '\n' ? 1 : 0;
    const std::string_view taken = std::exchange(token_, rest_.substr(0, tokenLength()));
    rest_.remove_prefix(token_.size());
    return taken;
  }

  bool take(std::string_view wanted) { return token_ == wanted && !advance().empty(); }

 private:
  std::size_t tokenLength() const {
    const bool isNumber =
        !rest_.empty() && (isDigit(rest_[0]) || (rest_[0] == '.' && rest_.size() > 1 && isDigit(rest_[1])));
    const auto goesOn = [&](std::size_t at) {
      const bool isExponentSign =
          at > 0 && (rest_[at] == '-' || rest_[at] == '+') && (rest_[at - 1] == 'e' || rest_[at - 1] == 'E');
      return isInWord(rest_[at]) || (isNumber && (rest_[at] == '.' || isExponentSign));
    };
    std::size_t length = 0;
    while (length < rest_.size() && goesOn(length)) ++length;
    return std::max<std::size_t>(length, 1);
  }

  std::string_view rest_;
  std::string_view token_;
  int line_ = 1;
};

class CallFinder {
 public:
  explicit CallFinder(std::string_view code) : scanner_(code) {}

  std::vector<JavaScriptCall> find() && {
    while (!scanner_.token().empty()) {
      const int line = scanner_.line();
      const std::string_view token = scanner_.advance();
      accept(token, line);
      if (token == "=" || token == ":") assigned_ = previous_;
      previous_ = token;
      previousLine_ = line;
    }
    return std::move(calls_);
  }

 private:
  struct Scope {
    std::string_view function;
    bool isConditional = false;
  };

  struct Brackets {
    /// -1 if they are no call's.
    int call = -1;
    const char* argument = nullptr;
  };

  void accept(std::string_view token, int line) {
    if (token == "for" || token == "while" || token == "if" || token == "else" || token == "do" || token == "switch") {
      next_.isConditional = true;
    } else if (token == "function") {
      if (scanner_.token() != "(") {
        next_ = {scanner_.advance()};
      } else {
        beginUnnamedFunction(previous_ == "=" || previous_ == ":");
      }
    } else if (token == ">" && previous_ == "=") {
      beginUnnamedFunction(false);
    } else if (token == "{") {
      scopes_.push_back(next_);
    } else if (token == "}" || (token == ";" && brackets_.empty())) {
      if (token == "}" && scopes_.size() > 1) scopes_.pop_back();
      next_ = scopes_.back();
    } else if (token == "(") {
      openBrackets(token);
    } else if ((token == "," || token == ")") && !brackets_.empty()) {
      endArgument(token);
    } else if (scanner_.token() == "(" && isInWord(token[0])) {
      const bool begins =
          line > previousLine_ || previous_.find_first_of("{};).>0123456789") == 0 || previous_ == "else";
      calls_.push_back({token, {}, line, next_.function, next_.isConditional, begins});
    }
  }

  void beginUnnamedFunction(bool isAssigned) { next_ = isAssigned ? Scope{assigned_} : Scope{next_.function, true}; }

  void openBrackets(std::string_view token) {
    const bool isCall = !calls_.empty() && calls_.back().name.data() == previous_.data();
    brackets_.push_back({isCall ? static_cast<int>(calls_.size()) - 1 : -1, token.data() + 1});
  }

  void endArgument(std::string_view token) {
    Brackets& open = brackets_.back();
    const std::string_view argument = trimmed({std::exchange(open.argument, token.data() + 1), token.data()});
    if (open.call >= 0 && (token == "," || !argument.empty())) calls_[open.call].arguments.push_back(argument);
    if (token == ",") return;
    if (open.call >= 0 && scanner_.token() == "{") {
      // It was a method's definition.
      next_ = {std::exchange(calls_[open.call].name, {})};
    }
    brackets_.pop_back();
  }

  JavaScriptScanner scanner_;
  std::vector<Scope> scopes_{1};
  /// That of the next statement or block.
  Scope next_;
  std::vector<Brackets> brackets_;
  std::string_view previous_;
  int previousLine_ = 0;
  std::string_view assigned_;
  std::vector<JavaScriptCall> calls_;
};

/// Whatever is not understood gives NaN.
class Evaluator {
 public:
  Evaluator(JavaScriptScanner& scanner, const JavaScriptConstants& constants)
      : scanner_(scanner), constants_(constants) {}

  double sum(std::size_t depth = 0) {
    double value = product(depth);
    while (scanner_.token() == "+" || scanner_.token() == "-") {
      const double sign = scanner_.advance() == "-" ? -1 : 1;
      value += sign * product(depth);
    }
    return value;
  }

 private:
  double product(std::size_t depth) {
    double value = factor(depth);
    while (scanner_.token() == "*" || scanner_.token() == "/") {
      const bool divides = scanner_.advance() == "/";
      const double other = factor(depth);
      value = divides ? value / other : value * other;
    }
    return value;
  }

  double factor(std::size_t depth) {
    if (depth > deepestNesting) return NAN;
    if (scanner_.take("-")) return -factor(depth + 1);
    if (scanner_.take("+")) return factor(depth + 1);
    if (scanner_.take("(")) {
      const double value = sum(depth + 1);
      return scanner_.take(")") ? value : NAN;
    }
    std::string name(scanner_.advance());
    if (const std::optional<double> number = parseNumber(name)) return *number;
    while (scanner_.take(".")) name.append(".").append(scanner_.advance());
    const auto constant = constants_.find(name);
    return constant == constants_.end() ? NAN : constant->second;
  }

  JavaScriptScanner& scanner_;
  const JavaScriptConstants& constants_;
};

/// From just after the opening brace.
void readObject(JavaScriptScanner& scanner, const std::string& name, JavaScriptConstants& constants) {
  do {
    const std::string key = name + "." + std::string(scanner.token() == "}" ? "" : scanner.advance());
    if (key.size() > deepestNesting || !scanner.take(":")) break;
    if (scanner.take("{")) {
      readObject(scanner, key, constants);
    } else if (const double value = Evaluator(scanner, constants).sum(); std::isfinite(value)) {
      constants[key] = value;
    }
  } while (scanner.take(","));
  scanner.take("}");
}

}  // namespace

std::string javaScriptCode(std::string_view text) {
  std::string code(text);
  for (std::size_t at = 0; at < text.size();) {
    const std::size_t length = commentOrStringLength(text.substr(at));
    for (char& letter : std::span(code).subspan(at, length)) letter = letter == '\n' ? letter : ' ';
    at += std::max<std::size_t>(length, 1);
  }
  return code;
}

std::vector<JavaScriptCall> callsIn(std::string_view code) { return CallFinder(code).find(); }

JavaScriptConstants constantsIn(std::string_view code, std::string_view name) {
  JavaScriptConstants constants;
  for (JavaScriptScanner scanner(code); !scanner.token().empty();) {
    if (scanner.advance() == name && scanner.take("=") && scanner.take("{"))
      readObject(scanner, std::string(name), constants);
  }
  return constants;
}

std::optional<double> evaluate(std::string_view expression, const JavaScriptConstants& constants) {
  JavaScriptScanner scanner(expression);
  const double value = Evaluator(scanner, constants).sum();
  return scanner.token().empty() && std::isfinite(value) ? std::optional(value) : std::nullopt;
}

}  // namespace chicane
