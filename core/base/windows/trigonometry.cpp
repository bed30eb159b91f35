// MinGW's sine and cosine have only four right digits near a zero, which shows in a glTF file. The linker puts these in
// their place.
#ifdef __MINGW32__

#include <cmath>

namespace {

/// Of the angle and so many quarter turns more.
double sineAfterTurns(double angle, int moreTurns) {
  // A quarter turn in two parts, of which the first can be multiplied exactly.
  constexpr long double coarse = 0x1.921fb544p0L;
  constexpr long double fine = 6.077100506506192601475144209858e-11L;
  if (!(std::abs(angle) < 1e9)) return static_cast<double>(moreTurns == 0 ? sinl(angle) : cosl(angle));
  const int turns = static_cast<int>(angle / static_cast<double>(coarse) + (angle < 0 ? -0.5 : 0.5));
  const long double rest = turns == 0 ? angle : angle - turns * coarse - turns * fine;
  const unsigned quarter = static_cast<unsigned>(turns + moreTurns) % 4;
  const long double value = quarter % 2 == 0 ? sinl(rest) : cosl(rest);
  return static_cast<double>(quarter < 2 ? value : -value);
}

}  // namespace

// NOLINTBEGIN(bugprone-reserved-identifier)
extern "C" double __wrap_sin(double angle) { return sineAfterTurns(angle, 0); }

extern "C" double __wrap_cos(double angle) { return sineAfterTurns(angle, 1); }

/// The compiler makes this of the two.
extern "C" void __wrap_sincos(double angle, double* sine, double* cosine) {
  *sine = sineAfterTurns(angle, 0);
  *cosine = sineAfterTurns(angle, 1);
}
// NOLINTEND(bugprone-reserved-identifier)

#endif
