package sim

// Rand is the SplitMix64 generator. Its sequence is part of every stored run
// and must never change.
type Rand struct{ state uint64 }

// NewRand returns the generator for a seed.
func NewRand(seed uint64) Rand { return Rand{seed} }

// Uint64 returns the next 64 random bits.
func (r *Rand) Uint64() uint64 {
	r.state += 0x9e3779b97f4a7c15
	z := r.state
	z = (z ^ z>>30) * 0xbf58476d1ce4e5b9
	z = (z ^ z>>27) * 0x94d049bb133111eb
	return z ^ z>>31
}

// Below returns a uniform number in [0, n). n must be positive.
func (r *Rand) Below(n int) int {
	bound := uint64(n)
	biased := -bound % bound // draws under this would favour small results
	for {
		draw := r.Uint64()
		if draw >= biased {
			return int(draw % bound)
		}
	}
}

// Between returns a uniform number in [lo, hi].
func (r *Rand) Between(lo, hi int) int { return lo + r.Below(hi-lo+1) }
