#include <cerrno>
#include <cstdio>
#include <set>
#include <system_error>

#include "core/base/files.h"

namespace chicane {
namespace {

Message lastErrorText() { return Message::verbatim(std::generic_category().message(errno)); }

struct FileCloser {
  void operator()(std::FILE* file) const { std::fclose(file); }
};
using OpenFile = std::unique_ptr<std::FILE, FileCloser>;

/// The page lets only one tab have the files.
class LockInTab : public FileLock {
 public:
  explicit LockInTab(Path path) : path_(std::move(path)) { held().insert(path_); }
  LockInTab(const LockInTab&) = delete;
  LockInTab& operator=(const LockInTab&) = delete;
  ~LockInTab() override { held().erase(path_); }

  static std::set<Path>& held() {
    static std::set<Path> paths;
    return paths;
  }

 private:
  Path path_;
};

}  // namespace

Result<std::string> readFile(const Path& path) {
  const auto fail = [&](const Message& why) { return failure("Cannot read {}: {}"_tr(path.string(), why)); };
  const FileStatus status = statusOf(path);
  if (status.size > maxFileBytes) return fail("it is larger than the limit of {} MB"_tr(maxFileBytes >> 20U));
  errno = EISDIR;
  const OpenFile file(status.kind == FileKind::folder ? nullptr : std::fopen(path.string().c_str(), "rb"));
  std::string bytes(status.size, 0);
  if (!file || std::fread(bytes.data(), 1, bytes.size(), file.get()) != bytes.size()) return fail(lastErrorText());
  return bytes;
}

/// Files lie in memory, and the page stores each one whole or not at all.
Result<> writeFile(const Path& path, std::string_view bytes, const WriteFault& /*fault*/) {
  const OpenFile file(std::fopen(path.string().c_str(), "wb"));
  if (file && std::fwrite(bytes.data(), 1, bytes.size(), file.get()) == bytes.size()) return {};
  return failure("Cannot write {}: {}"_tr(path.string(), lastErrorText()));
}

std::unique_ptr<FileLock> FileLock::take(const Path& path) {
  return LockInTab::held().contains(path) ? nullptr : std::make_unique<LockInTab>(path);
}

}  // namespace chicane
