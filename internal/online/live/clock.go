package live

import (
	"slices"
	"time"

	"pocketarcade/internal/room"
)

// clockSamples is how many snapshots an estimate rests on. They are few, so that it soon follows a
// device's clock that has been set.
const clockSamples = 8

// clock estimates the server's time. A snapshot's time is always past when it arrives, so the best
// of them is the one that puts the server furthest ahead.
type clock struct {
	// leads are how many milliseconds the server seemed ahead of the device, at each recent snapshot.
	leads []int64
}

func (c *clock) observe(server room.Moment, device time.Time) {
	if len(c.leads) == clockSamples {
		c.leads = c.leads[1:]
	}
	c.leads = append(c.leads, int64(server)-device.UnixMilli())
}

func (c *clock) at(device time.Time) room.Moment {
	if len(c.leads) == 0 {
		return 0
	}
	return room.Moment(device.UnixMilli() + slices.Max(c.leads))
}

// wallTime has no monotonic reading, since that stands still while a device sleeps.
func wallTime() time.Time { return time.Now().Round(0) }
