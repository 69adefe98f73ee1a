package rooms

import (
	"errors"

	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/promauto"
)

type metrics struct {
	rooms, connections        prometheus.Gauge
	messages, moves, refusals prometheus.Counter
	steps                     prometheus.Histogram
}

func newMetrics(registry prometheus.Registerer) *metrics {
	factory := promauto.With(registry)
	gauge := func(name, help string) prometheus.Gauge {
		return factory.NewGauge(prometheus.GaugeOpts{Name: name, Help: help})
	}
	counter := func(name, help string) prometheus.Counter {
		return factory.NewCounter(prometheus.CounterOpts{Name: name, Help: help})
	}
	return &metrics{
		rooms:       gauge("arcade_rooms", "Rooms in use on this instance."),
		connections: gauge("arcade_room_connections", "WebSockets that are open."),
		messages:    counter("arcade_room_messages_total", "Messages received from rooms' clients."),
		moves:       counter("arcade_room_moves_total", "Moves scored in rooms."),
		refusals:    counter("arcade_room_refusals_total", "Refusals sent to rooms' clients."),
		steps: factory.NewHistogram(prometheus.HistogramOpts{
			Name:    "arcade_room_step_duration_seconds",
			Help:    "Time to store a batch of changes to rooms, and pass it on to clients.",
			Buckets: prometheus.ExponentialBuckets(0.0005, 4, 9),
		}),
	}
}

// count counts an error if it is a refusal.
func (m *metrics) count(err error) {
	if _, ok := errors.AsType[Refusal](err); ok {
		m.refusals.Inc()
	}
}
