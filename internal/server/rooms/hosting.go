package rooms

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"unicode/utf8"

	"pocketarcade/internal/game"
	"pocketarcade/internal/identity"
	"pocketarcade/internal/room"
	"pocketarcade/internal/server/boards"
)

// listSource returns the packed word list that has a hash.
type listSource func(ctx context.Context, hash string) (string, error)

func (h *Hub) listsOf(code string) listSource {
	return func(ctx context.Context, hash string) (string, error) {
		if !isHex(hash) {
			return "", errNoList
		}
		packed, err := h.Boards.RoomList(ctx, code, hash)
		if errors.Is(err, boards.ErrNotFound) {
			return "", errNoList
		}
		return string(packed), err
	}
}

var errNoList = refuse(room.BadCommand, "the room has no such word list")

// List returns one of a room's word lists, packed.
func (h *Hub) List(ctx context.Context, code, hash string) (string, error) {
	return h.listsOf(code)(ctx, hash)
}

// checkSettings returns a host's settings with their defaults filled in, if a round can be played on them.
func (h *Hub) checkSettings(ctx context.Context, settings room.Settings, lists listSource) (room.Settings, error) {
	plan := &settings.Next
	settings.Rounds = cmp.Or(settings.Rounds, usualRounds)
	plan.Seconds = cmp.Or(plan.Seconds, usualSeconds)
	rules, err := game.Find(h.Games, plan.Game)
	switch {
	case err != nil:
		return settings, refuse(room.BadCommand, "%v", err)
	case plan.Seconds > maxSeconds:
		return settings, refuse(room.BadCommand, "a round lasts %d seconds at most", maxSeconds)
	case settings.Rounds > room.MaxRounds:
		return settings, refuse(room.BadCommand, "a room has %d rounds at most", room.MaxRounds)
	case settings.Teams == 1 || settings.Teams > room.MaxTeams:
		return settings, refuse(room.BadCommand, "a room has no teams, or from 2 to %d", room.MaxTeams)
	case !utf8.ValidString(plan.ListName) || utf8.RuneCountInString(plan.ListName) > maxListNameLength:
		return settings, refuse(room.BadName, "a list's name has %d characters at most", maxListNameLength)
	case plan.Content != "" && rules.Room.Lists == nil:
		return settings, refuse(room.BadCommand, "%s takes no word list", plan.Game)
	}
	header := room.Round{Plan: *plan, Rules: rules.Current().Version}.Header(identity.ID{})
	if plan.Content != "" {
		header.Asset, err = lists(ctx, plan.Content)
		if err != nil {
			return settings, err
		}
	}
	trial, err := h.thinkers.start(ctx, rules, header)
	if err != nil {
		return settings, cmp.Or(ctx.Err(), refuse(room.BadCommand, "%v", err))
	}
	plan.Options = trial.Run().Options
	return settings, nil
}

// Create opens a room, and returns its code. packed is a word list for its first plan, or "".
// language is the code of the host's.
func (h *Hub) Create(
	ctx context.Context, host int64, language string, settings room.Settings, packed string,
) (code string, err error) {
	if packed != "" {
		settings.Next.Content, err = h.hashOf(packed)
		if err != nil {
			return "", err
		}
	}
	settings, err = h.checkSettings(ctx, settings, func(context.Context, string) (string, error) { return packed, nil })
	if err != nil {
		return "", err
	}
	const nameSeeds = 1 << 20
	now := h.now()
	made := &state{host: host, createdAt: now}
	made.Settings = settings
	made.NameSeed = int(randomNumber() % nameSeeds)
	made.Language = language
	made.keepOpen(now)

	var refusal error
	err = h.Boards.WriteRooms(ctx, func(tx boards.RoomTx) error {
		if _, err := tx.Player(ctx, host); err != nil {
			return err
		}
		counts, err := tx.Counts(ctx, host, int64(now))
		refusal = checkCounts(counts)
		if err != nil || refusal != nil {
			return err
		}
		made.code, err = unusedCode(ctx, tx)
		if err != nil {
			return err
		}
		if err := made.saveRow(ctx, tx); err != nil {
			return err
		}
		if packed == "" {
			return nil
		}
		return tx.SaveList(ctx, made.code, settings.Next.Content, []byte(packed))
	})
	return made.code, cmp.Or(err, refusal)
}

func checkCounts(counts boards.RoomCounts) error {
	switch {
	case counts.OpenOfHost >= maxOpenRoomsPerHost:
		return refuse(room.RoomFull, "a host may have %d rooms open; end or delete one", maxOpenRoomsPerHost)
	case counts.AllOfHost >= maxRoomsPerHost:
		return refuse(room.RoomFull, "a host may keep %d rooms; delete some", maxRoomsPerHost)
	case counts.Open >= maxOpenRooms || counts.All >= maxRooms:
		return refuse(room.RoomFull, "this server has as many rooms as it can hold")
	}
	return nil
}

// hashOf returns the name by which a plan knows a packed list.
func (h *Hub) hashOf(packed string) (string, error) {
	i := slices.IndexFunc(h.Games, func(rules game.Rules) bool { return rules.Room.Lists != nil })
	switch {
	case i < 0:
		return "", refuse(room.BadCommand, "no game on this server takes a word list")
	case len(packed) > maxListBytes:
		return "", refuse(room.BadCommand, "a room's word list is %d KiB at most, once packed", maxListBytes>>10)
	}
	return h.Games[i].Room.Lists.Hash(packed), nil
}

// AddList gives a room a packed word list, and returns its hash. The list is checked when a plan names it.
func (h *Hub) AddList(ctx context.Context, code, packed string) (hash string, err error) {
	hash, err = h.hashOf(packed)
	if err != nil {
		return "", err
	}
	var refusal error
	err = h.Boards.WriteRooms(ctx, func(tx boards.RoomTx) error {
		known, err := tx.ListHashes(ctx, code)
		if err != nil || slices.Contains(known, hash) {
			return err
		}
		if len(known) >= maxLists {
			refusal = refuse(room.RoomFull, "a room holds %d word lists", maxLists)
			return nil
		}
		return tx.SaveList(ctx, code, hash, []byte(packed))
	})
	return hash, cmp.Or(err, refusal)
}

// StartRound does what the host's button does, and returns the round. It first ends one that nobody is playing.
func (h *Hub) StartRound(code string) (started room.Round, err error) {
	err = h.call(request{code: code, do: func(r *liveRoom, now room.Moment) error {
		isPlaying := func(s *seat) bool { return !s.isOut() && !s.isAway() && !s.runOf(len(r.Rounds)).IsOver }
		if now >= r.latest().StartsAt && !slices.ContainsFunc(r.seats, isPlaying) {
			r.endRound(now)
		}
		err := r.startRound(randomNumber(), now)
		started = r.latest().Round
		return err
	}})
	return started, err
}
