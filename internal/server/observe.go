package server

import (
	"log"
	"log/slog"
	"net/http"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/collectors"
	"github.com/prometheus/client_golang/prometheus/promauto"
	"github.com/prometheus/client_golang/prometheus/promhttp"
)

var usualMethods = []string{
	http.MethodGet,
	http.MethodHead,
	http.MethodPost,
	http.MethodPut,
	http.MethodPatch,
	http.MethodDelete,
}

type metrics struct {
	registry  *prometheus.Registry
	requests  *prometheus.CounterVec
	durations *prometheus.HistogramVec
	replays   *prometheus.HistogramVec
}

func newMetrics() *metrics {
	registry := prometheus.NewRegistry()
	registry.MustRegister(collectors.NewGoCollector())
	registry.MustRegister(collectors.NewProcessCollector(collectors.ProcessCollectorOpts{}))
	factory := promauto.With(registry)
	buckets := prometheus.ExponentialBuckets(0.0005, 4, 9)
	return &metrics{
		registry: registry,
		requests: factory.NewCounterVec(prometheus.CounterOpts{
			Name: "arcade_http_requests_total",
			Help: "Requests answered.",
		}, []string{"method", "route", "status"}),
		durations: factory.NewHistogramVec(prometheus.HistogramOpts{
			Name:    "arcade_http_request_duration_seconds",
			Help:    "Time to answer a request.",
			Buckets: buckets,
		}, []string{"method", "route"}),
		replays: factory.NewHistogramVec(prometheus.HistogramOpts{
			Name:    "arcade_replay_duration_seconds",
			Help:    "Time to replay a submitted run.",
			Buckets: buckets,
		}, []string{"game"}),
	}
}

func (m *metrics) handler() http.Handler {
	return promhttp.HandlerFor(m.registry, promhttp.HandlerOpts{})
}

func (m *metrics) replayed(game string, took time.Duration) {
	m.replays.WithLabelValues(game).Observe(took.Seconds())
}

type statusRecorder struct {
	http.ResponseWriter
	status int
}

func (r *statusRecorder) WriteHeader(status int) {
	r.status = status
	r.ResponseWriter.WriteHeader(status)
}

func (r *statusRecorder) Unwrap() http.ResponseWriter { return r.ResponseWriter }

// observed counts and logs each request. It records no address, name or query, so nothing says who asked.
func (s *server) observed(mux *http.ServeMux) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		started := time.Now()
		recorder := &statusRecorder{ResponseWriter: w, status: http.StatusOK}
		mux.ServeHTTP(recorder, r)
		took := time.Since(started)

		method := r.Method
		if !slices.Contains(usualMethods, method) {
			// Otherwise a client could create any number of series by making methods up.
			method = "other"
		}
		s.metrics.requests.WithLabelValues(method, r.Pattern, strconv.Itoa(recorder.status)).Inc()
		s.metrics.durations.WithLabelValues(method, r.Pattern).Observe(took.Seconds())

		level := slog.LevelInfo
		isRead := method == http.MethodGet || method == http.MethodHead
		if isRead && recorder.status < http.StatusBadRequest {
			// These would flood the log, since a board on a projector reloads every few seconds.
			level = slog.LevelDebug
		}
		s.Log.LogAttrs(r.Context(), level, "request",
			slog.String("method", method),
			slog.String("route", r.Pattern),
			slog.Int("status", recorder.status),
			slog.Float64("ms", float64(took.Microseconds())/1000),
		)
	})
}

// ErrorLog is for an [http.Server]'s own errors. It leaves clients' addresses out.
func ErrorLog(to *slog.Logger) *log.Logger { return log.New(redactingWriter{to}, "", 0) }

var addressPattern = regexp.MustCompile(`(\d+\.\d+\.\d+\.\d+|\[[0-9a-f:.]+(%[^\]]*)?\]):\d+`)

type redactingWriter struct{ log *slog.Logger }

func (w redactingWriter) Write(line []byte) (int, error) {
	w.log.Warn(addressPattern.ReplaceAllString(strings.TrimSpace(string(line)), "(address)"))
	return len(line), nil
}
