#include "editor/ui/exporting/export_preview.h"

#include <fmt/format.h>

#include "core/base/encoding.h"
#include "core/base/strings.h"
#include "editor/ui/toolkit/imgui_state.h"
#include "editor/ui/widgets/canvas.h"
#include "editor/ui/widgets/pictures.h"
#include "editor/ui/widgets/widgets.h"

namespace chicane::ui {
namespace {

bool isPng(const ExportFile& file) { return file.bytes.starts_with("\x89PNG"); }

/// Nothing if it is not text.
std::optional<std::vector<std::string>> firstLines(std::string_view bytes, const std::string& encoding,
                                                   std::size_t mostLines) {
  constexpr std::size_t mostBytes = 60'000;
  constexpr std::size_t longestLine = 200;
  std::string_view start = bytes.substr(0, mostBytes);
  if (start.size() == mostBytes) start = start.substr(0, start.rfind('\n'));
  const auto isControl = [](unsigned char letter) {
    return letter < ' ' && letter != '\n' && letter != '\r' && letter != '\t';
  };
  const Result<std::string> text = recode(start, encoding, "UTF-8");
  if (!text || std::ranges::any_of(*text, isControl)) return std::nullopt;
  std::vector<std::string> lines;
  for (const std::string_view line : split(*text, '\n')) {
    if (lines.size() < mostLines)
      lines.push_back(std::string(leadingCharacters(line, longestLine)) + (line.size() > longestLine ? "…" : ""));
  }
  return lines;
}

/// Greys that the legend names take its colours.
std::shared_ptr<const Image> shownPicture(const Image& whole, std::span<const LegendEntry> legend) {
  constexpr int longestSide = 1024;
  const int step = (std::max(whole.width, whole.height) + longestSide - 1) / longestSide;
  Image shown((whole.width + step - 1) / step, (whole.height + step - 1) / step);
  for (int y = 0; y < shown.height; ++y) {
    for (int x = 0; x < shown.width; ++x) {
      const Colour pixel = whole.at(x * step, y * step);
      const auto entry = std::ranges::find(legend, pixel.r, &LegendEntry::value);
      shown.at(x, y) = entry != legend.end() ? entry->colour : pixel;
    }
  }
  return std::make_shared<const Image>(std::move(shown));
}

/// The font's digits and letters differ in width, so each byte gets a place of its own.
void drawHex(std::string_view bytes) {
  const double cell = sizeOf("DD ").x;
  const double firstColumn = sizeOf("0000").x + px(12);
  const std::size_t perLine = room() >= firstColumn + 16 * cell ? 16 : 8;
  for (std::size_t at = 0; at < bytes.size(); at += perLine) {
    ImGui::Dummy(im({firstColumn + static_cast<double>(perLine) * cell, ImGui::GetTextLineHeight()}));
    if (!ImGui::IsItemVisible()) continue;
    const Canvas canvas;
    Vec2 place = lastItemBox().low;
    canvas.text(place, fmt::format("{:04X}", at), ink::faint);
    place.x += firstColumn;
    for (const char byte : bytes.substr(at, perLine)) {
      canvas.text(place, fmt::format("{:02X}", static_cast<unsigned char>(byte)), ink::dim);
      place.x += cell;
    }
  }
}

}  // namespace

ExportPreview::ExportPreview(const Export& made, const std::string& encoding) : legend_(made.legend) {
  if (made.picture) picture_ = shownPicture(*made.picture, {});
  if (isPng(made.files.front())) {
    if (const Result<Image> image = decodeImage(made.files.front().bytes)) picture_ = shownPicture(*image, legend_);
  }
  const std::size_t mostLines = made.files.size() > 2 ? 40 : 300;
  for (const ExportFile& file : made.files) {
    FileStart& start = files_.emplace_back(
        FileStart{(made.folder.empty() ? file.path.name() : file.path.relativeTo(made.folder)).string()});
    if (isPng(file)) continue;
    if (std::optional<std::vector<std::string>> lines = firstLines(file.bytes, encoding, mostLines)) {
      start.lines = std::move(*lines);
    } else {
      start.bytes = file.bytes.substr(0, 16 * mostLines);
    }
  }
}

void ExportPreview::drawPictureWithLegend(Session& session) const {
  const double height = std::min(room() * picture_->height / picture_->width,
                                 ImGui::GetContentRegionAvail().y * (legend_.empty() ? 1 : 0.62));
  ImGui::Dummy(im({room(), std::floor(height)}));
  drawPicture(Canvas(), lastItemBox(), session.thumbnails.get(picture_));
  mark("export-picture", lastItemBox());
  if (legend_.empty()) return;
  paragraph("The file holds these values as greys, so it looks almost black."_tr, ink::dim);
  const double column = std::floor(room() / 2);
  for (std::size_t i = 0; i < legend_.size(); ++i) {
    if (i % 2 == 1) ImGui::SameLine(0, 0);
    ImGui::Dummy(im({column, ImGui::GetTextLineHeight()}));
    const Box box = lastItemBox();
    const Canvas canvas;
    canvas.fill({box.low + Vec2(px(1)), box.low + Vec2(box.size().y - px(1))}, legend_[i].colour, 2);
    canvas.textIn({box.low + Vec2(box.size().y + px(4), 0), box.high},
                  tr(located(std::to_string(legend_[i].value), legend_[i].label)), ink::text);
  }
}

void ExportPreview::draw(Session& session) const {
  mark("export-preview", windowInterior());
  if (picture_) return drawPictureWithLegend(session);
  ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {0, 0});
  for (const FileStart& file : files_) {
    const bool hasContents = !file.lines.empty() || !file.bytes.empty();
    if (files_.size() > 1 || !hasContents) paragraph(plain(file.name), ink::accent);
    for (const std::string& line : file.lines) ImGui::TextDisabled("%s", tr(plain(line)).c_str());
    drawHex(file.bytes);
  }
  ImGui::PopStyleVar();
  if (!files_.front().bytes.empty()) mark("export-hex", lastItemBox());
}

}  // namespace chicane::ui
