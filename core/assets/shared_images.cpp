#include "core/assets/shared_images.h"

#include <map>
#include <mutex>

#include "core/base/files.h"

namespace chicane {
namespace {

struct DecodedFile {
  /// Held while it is decoded, so that a second thread waits and does not do the same.
  std::mutex decoding;
  FileStatus status;
  std::weak_ptr<const Image> image;
};

DecodedFile& decodedFileAt(const Path& file) {
  static std::mutex listing;
  static std::map<Path, DecodedFile> files;
  const std::scoped_lock lock(listing);
  return files[file];
}

}  // namespace

Result<std::shared_ptr<const Image>> sharedImageOf(const Path& file) {
  DecodedFile& known = decodedFileAt(file);
  const std::scoped_lock lock(known.decoding);
  const FileStatus status = statusOf(file);
  std::shared_ptr<const Image> image = known.image.lock();
  if (image && status == known.status) return image;

  const Result<std::string> bytes = readFile(file);
  if (!bytes) return failure(bytes.error());
  Result<Image> decoded = decodeImage(*bytes);
  if (!decoded) return failure(located(file.string(), decoded.error()));
  image = std::make_shared<const Image>(std::move(*decoded));
  known.status = status;
  known.image = image;
  return image;
}

}  // namespace chicane
