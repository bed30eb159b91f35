#include "core/base/path.h"

#include <algorithm>

#include "core/base/strings.h"

namespace chicane {
namespace {

/// "C:" or "//server/share". Only Windows has them.
std::string_view driveOf(std::string_view text) {
  if (!isWindows) return {};
  if (text.size() >= 2 && text[1] == ':' && isAlphanumeric(text[0])) return text.substr(0, 2);
  if (text.size() < 3 || !text.starts_with("//") || text[2] == '/') return {};
  const std::size_t afterServer = text.find('/', 2);
  return afterServer == std::string_view::npos ? text : text.substr(0, text.find('/', afterServer + 1));
}

bool haveSameRoot(const Path& a, const Path& b) {
  return a.root().empty() == b.root().empty() && lowerCase(driveOf(a.string())) == lowerCase(driveOf(b.string()));
}

std::string joinedParts(const std::vector<std::string>& parts) {
  std::string text;
  for (const std::string& part : parts) text += text.empty() ? part : "/" + part;
  return text;
}

}  // namespace

Path::Path(std::string text) : text_(std::move(text)) {
  if (!isWindows) return;
  std::ranges::replace(text_, '\\', '/');
  // The form in which Windows gives a long path.
  if (text_.starts_with("//?/UNC/")) text_.erase(1, std::string_view("/?/UNC").size());
  if (text_.starts_with("//?/") && text_.find(':') == 5) text_.erase(0, 4);
}

std::string_view Path::root() const {
  const std::size_t drive = driveOf(text_).size();
  const bool slashFollows = drive < text_.size() && text_[drive] == '/';
  return std::string_view(text_).substr(0, drive + (slashFollows ? 1 : 0));
}

bool Path::isAbsolute() const { return isWindows ? root().size() > 2 : !root().empty(); }

std::vector<std::string> Path::parts() const {
  std::vector<std::string> names;
  for (const std::string_view part : split(std::string_view(text_).substr(root().size()), '/')) {
    if (!part.empty()) names.emplace_back(part);
  }
  return names;
}

std::string Path::name() const { return text_.substr(std::max(text_.rfind('/') + 1, root().size())); }

std::string Path::stem() const {
  const std::string whole = name();
  const std::size_t dot = whole.rfind('.');
  return dot == 0 || whole == ".." ? whole : whole.substr(0, dot);
}

std::string Path::extension() const { return name().substr(stem().size()); }

Path Path::withExtension(std::string_view ending) const {
  return text_.substr(0, text_.size() - extension().size()).append(ending);
}

Path Path::parent() const {
  std::size_t end = text_.size() - name().size();
  while (end > root().size() && text_[end - 1] == '/') --end;
  return text_.substr(0, end);
}

Path Path::normal() const {
  if (empty()) return {};
  std::vector<std::string> kept;
  for (const std::string& part : parts()) {
    if (part == ".." && !kept.empty() && kept.back() != "..") {
      kept.pop_back();
    } else if (part != "." && (part != ".." || root().empty())) {
      kept.push_back(part);
    }
  }
  const std::string last = name();
  const bool namesFolder = last.empty() || last == "." || last == "..";
  const bool closes = namesFolder && !kept.empty() && kept.back() != "..";
  const std::string text = std::string(root()) + joinedParts(kept) + (closes ? "/" : "");
  return text.empty() ? "." : text;
}

Path Path::relativeTo(const Path& folder) const {
  if (!haveSameRoot(*this, folder)) return *this;
  std::vector<std::string> there = normal().parts();
  std::vector<std::string> here = folder.normal().parts();
  std::erase(there, ".");
  std::erase(here, ".");
  const auto [down, up] = std::ranges::mismatch(there, here);
  if (up != here.end() && *up == "..") return *this;
  std::vector<std::string> way(here.end() - up, "..");
  way.insert(way.end(), down, there.end());
  return way.empty() ? "." : joinedParts(way) + (text_.ends_with('/') ? "/" : "");
}

bool Path::liesWithin(const Path& folder) const {
  const Path way = relativeTo(folder);
  return way.root().empty() && !way.empty() && way.parts().front() != "..";
}

Path operator/(const Path& folder, const Path& below) {
  if (folder.empty() || !driveOf(below.text_).empty()) return below;
  if (!below.root().empty()) return std::string(driveOf(folder.text_)) + below.text_;
  return folder.text_ + (folder.text_.ends_with('/') ? "" : "/") + below.text_;
}

bool windowsForbids(std::string_view name) {
  const auto isForbidden = [](unsigned char letter) {
    return letter < ' ' || std::string_view("<>:\"/\\|?*").find(static_cast<char>(letter)) != std::string_view::npos;
  };
  if (std::ranges::any_of(name, isForbidden) || name.ends_with('.') || name.ends_with(' ')) return true;
  const std::string start = lowerCase(trimmed(name.substr(0, name.find('.'))));
  const bool isPort =
      start.size() == 4 && (start.starts_with("com") || start.starts_with("lpt")) && start[3] >= '1' && start[3] <= '9';
  return isPort || start == "con" || start == "prn" || start == "aux" || start == "nul";
}

}  // namespace chicane
