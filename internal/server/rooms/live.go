package rooms

import (
	"slices"
	"time"

	"pocketarcade/internal/room"
	"pocketarcade/internal/server/boards"
)

const (
	// A client is sent a snapshot at least this often, so that it can tell a quiet room from a dead connection.
	snapshotAtLeastEvery = room.Moment(room.Heartbeat/time.Millisecond) / 2
	// A player is told of others' points, and sent rivals' moves, at most this often. The host is at every step.
	playerInterval = second / 2
	rivalInterval  = second / 4
	// watchAtLeast is how long a client watches the same runs, since each change sends a run from its start.
	watchAtLeast = 2 * second
)

var errOpenedElsewhere = refuse(room.OpenedElsewhere, "the room has been opened somewhere else")

// liveRoom is a room that a hub has in memory, with those of its clients that are connected to that hub.
type liveRoom struct {
	state
	clients []*client
	// entries counts its entries of moves in the journal. The last was made at about movedAt.
	entries         int
	movedAt, usedAt room.Moment
}

// shown is what a client has been given. Only the hub's goroutine uses it.
type shown struct {
	at        room.Moment
	standings *standings
	own       ownView
	watched   []int
	// chosenAt is when those seats were chosen, and fedAt when their runs were last passed on.
	chosenAt, fedAt room.Moment
}

// ownView is what a client is told at once when it changes.
type ownView struct {
	phase            room.Phase
	round            int
	deadline, endsAt room.Moment
	isOver           bool
}

// admit adds a client, and seats it unless it is a host who only watches.
func (r *liveRoom) admit(c *client, player boards.Member, hello room.Hello, instance string, now room.Moment) error {
	if player.Banned {
		return errBanned
	}
	c.room = r
	c.isHost = player.Number == r.host
	if c.isHost && !hello.Plays {
		r.makeRoomForScreen()
		r.clients = append(r.clients, c)
		return nil
	}
	if player.NameLocked || hello.Name == "" {
		hello.Name = player.Name
	}
	taken, err := r.join(player.Player, &hello, instance, now)
	if err != nil {
		return err
	}
	if player.NameLocked {
		taken.Renames = maxOwnNames
	}
	c.seat = taken.number
	c.visit = taken.Visit
	for _, whole := range taken.runs {
		if whole != nil {
			c.stored[whole.Round] = *whole
		}
	}
	r.clients = append(r.clients, c)
	return nil
}

// makeRoomForScreen dismisses the oldest of the host's screens, if there are as many as there may be.
func (r *liveRoom) makeRoomForScreen() {
	screens := slices.DeleteFunc(slices.Clone(r.clients), func(c *client) bool { return c.seat != 0 })
	if len(screens) >= maxHostScreens {
		screens[0].dismiss(errOpenedElsewhere)
		r.drop(screens[0])
	}
}

func (r *liveRoom) drop(c *client) {
	r.clients = slices.DeleteFunc(r.clients, func(other *client) bool { return other == c })
}

// leaveLostConnections marks as away the seats of this instance that have no client, as after a failed step.
func (r *liveRoom) leaveLostConnections(instance string, now room.Moment) {
	connected := make(map[int]bool, len(r.clients))
	for _, c := range r.clients {
		connected[c.seat] = true
	}
	for _, seat := range r.seats {
		if seat.Instance == instance && !connected[seat.number] {
			r.leave(seat.number, seat.Visit, now)
		}
	}
}

// standing returns who a client is in the room, or why its connection must end. For any error that is no
// [Refusal], it is welcome to connect again.
func (r *liveRoom) standing(c *client) (sender, error) {
	from := sender{isHost: c.isHost, seat: r.seatNumbered(c.seat)}
	switch {
	case c.room != r: // The room has been read afresh, and may lack some of what the client sent.
		return from, errSeatLost
	case c.isHost && r.isHostBanned:
		return from, errBanned
	case c.seat == 0:
		return from, nil
	case from.seat == nil:
		return from, errSeatLost
	case from.seat.isOut():
		return from, errRemoved
	case from.seat.Visit != c.visit:
		return from, errOpenedElsewhere
	case from.seat.isAway():
		return from, errSeatLost
	}
	return from, nil
}

// show gives each client whatever is due to it, and dismisses those that have lost their places.
func (r *liveRoom) show(now room.Moment) {
	r.clients = slices.DeleteFunc(r.clients, func(c *client) bool {
		viewer, err := r.standing(c)
		if err != nil {
			c.dismiss(err)
			return true
		}
		r.showTo(c, viewer, now)
		return false
	})
}

func (r *liveRoom) showTo(c *client, viewer sender, now room.Moment) {
	own := r.ownViewOf(viewer, now)
	isFirst := c.shown.standings == nil
	isUrgent := isFirst || own != c.shown.own
	if !isUrgent && !viewer.isHost && isWithin(rivalInterval, c.shown.fedAt, now) {
		return // A player's news waits, so that it can all be written at once.
	}
	var news delivery
	if isUrgent && viewer.seat != nil {
		c.setRounds(r.roundsFor(viewer.seat))
	}
	if own.round != c.shown.own.round {
		c.shown.chosenAt = 0
		c.shown.watched = nil
	}
	if isUrgent || r.isSnapshotDue(c, viewer, now) {
		news.snapshot = r.snapshotFor(viewer, now)
		c.shown.at = now
		c.shown.standings = r.ranked()
		c.shown.own = own
		c.acknowledged = news.snapshot.Stored
	}
	if isFirst && viewer.seat != nil && viewer.seat.runOf(own.round).exists() {
		news.own = new(feedOf(viewer.seat.runOf(own.round)))
	}
	c.shown.fedAt = now
	news.feeds = r.feedsFor(c, viewer, now)
	c.deliver(news)
}

// isWithin reports whether less than a span has passed since a moment. It is false if the clock has been set back.
func isWithin(span, since, now room.Moment) bool { return now >= since && now < since+span }

func (r *liveRoom) ownViewOf(viewer sender, now room.Moment) ownView {
	latest := r.latest()
	view := ownView{phase: r.Phase, round: latest.Number, deadline: latest.Deadline, endsAt: r.ClosesAt}
	if !r.isHomework() && r.Phase != room.Ended {
		view.endsAt = 0 // It changes with every arrival, and no player needs to hear of that.
	}
	if viewer.seat != nil {
		view.phase = r.phaseFor(viewer.seat, now)
		view.round = r.presentRound(viewer.seat)
		view.isOver = viewer.seat.runOf(view.round).IsOver
	}
	return view
}

func (r *liveRoom) isSnapshotDue(c *client, viewer sender, now room.Moment) bool {
	switch {
	case !isWithin(snapshotAtLeastEvery, c.shown.at, now):
		return true
	case !viewer.isHost && isWithin(playerInterval, c.shown.at, now):
		return false
	case viewer.seat != nil && viewer.seat.runOf(c.shown.own.round).Count != c.acknowledged:
		return true
	}
	return c.shown.standings != r.standings
}

func (r *liveRoom) roundsFor(player *seat) []round {
	rounds := make([]round, len(r.Rounds))
	for i := range rounds {
		rounds[i] = r.roundFor(player, i+1)
	}
	return rounds
}

func (r *liveRoom) feedsFor(c *client, viewer sender, now room.Moment) (feeds []feed) {
	if !isWithin(watchAtLeast, c.shown.chosenAt, now) {
		c.shown.chosenAt = now
		c.shown.watched = r.seatsToWatch(viewer)
	}
	for _, number := range c.shown.watched {
		watched := r.seatNumbered(number)
		if watched != nil && !watched.isOut() && watched.runOf(len(r.Rounds)).exists() {
			feeds = append(feeds, feedOf(watched.runOf(len(r.Rounds))))
		}
	}
	return feeds
}
