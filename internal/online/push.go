package online

import (
	"bytes"
	"compress/gzip"
	"context"
	"encoding/base64"
	"slices"
	"strconv"
	"strings"

	"pocketarcade/internal/kept"
	"pocketarcade/internal/order"
	"pocketarcade/internal/run"
	"pocketarcade/internal/store"
	"pocketarcade/internal/store/export"
)

// push sends what the device has and the server lacks. Removals go last, so that the server never loses a save
// before it has the run's result.
func (k *keeper) push(ctx context.Context, v view) error {
	changed, removed := k.keysToPush(v)
	if err := v.ledger.write(k.queue); err != nil {
		return err
	}
	b := &batch{keeper: k, values: map[string][]byte{}}
	for _, key := range changed {
		asset := store.Pref{Key: nameIn(key), Value: string(v.values[key])}.Asset()
		if strings.HasPrefix(key, saveKind) {
			asset = contentOf(v.saves[key].File)
		}
		if err := b.addWithAsset(ctx, key, v.values[key], asset); err != nil {
			return err
		}
	}
	counts, err := k.pushResults(ctx, b, v.bests)
	if err != nil {
		return err
	}
	for _, key := range removed {
		if err := b.add(ctx, key, nil); err != nil {
			return err
		}
	}
	if err := b.send(ctx); err != nil {
		return err
	}
	k.counts = counts
	for _, key := range append(changed, removed...) {
		v.ledger.see(key, k.items[key])
	}
	return v.ledger.write(k.queue)
}

// keysToPush notes in the ledger what is agreed, and what is about to be sent.
func (k *keeper) keysToPush(v view) (changed, removed []string) {
	keys := map[string]bool{}
	for key := range v.values {
		keys[key] = true
	}
	for key := range v.ledger.entries {
		keys[key] = true
	}
	for key := range keys {
		value := v.values[key]
		switch k.verdict(v, key) {
		case agreed:
			v.ledger.see(key, k.items[key])
		case toPush:
			v.ledger.offer(key, k.items[key], kept.Hash(value))
			if len(value) == 0 {
				removed = append(removed, key)
			} else {
				changed = append(changed, key)
			}
		case clash:
			k.isPartial = true
		case toPull:
		}
	}
	order.Sort(changed, strings.Compare)
	return changed, removed
}

// pushResults sends the latest first. It returns how many results the store had.
func (k *keeper) pushResults(ctx context.Context, b *batch, bests []store.Best) (store.Counts, error) {
	counts, err := store.Get(k.queue, store.Store.Count)
	if err != nil || counts == k.counts {
		return counts, err
	}
	results, err := resultsOf(k.queue, k.profile)
	if err != nil {
		return counts, err
	}
	// The last quarter of the room is for bests, saves and settings.
	itemsLeft := kept.MaxItems*3/4 - len(k.items)
	bytesLeft := kept.MaxBytes * 3 / 4
	for _, held := range k.items {
		bytesLeft -= held.size
	}
	for _, result := range slices.Backward(results) {
		if k.items[resultKind+result.ID].size > 0 {
			continue
		}
		isBest := slices.Contains(bests, store.Best{Profile: k.profile, Board: result.Board, Score: result.Score})
		if !isBest && (itemsLeft <= 0 || bytesLeft <= 0) {
			k.isPartial = true
			continue
		}
		size, err := k.pushResult(ctx, b, result)
		if err != nil {
			return counts, err
		}
		itemsLeft--
		bytesLeft -= size
	}
	return counts, nil
}

func (k *keeper) pushResult(ctx context.Context, b *batch, result store.Result) (size int, err error) {
	result.File, err = fileOf(k.queue, result.ID)
	if err != nil || store.IsDamagedRun(result.File) || isMatch(result.File) {
		return 0, err
	}
	value := export.EncodeResult(result)
	return len(value), b.addWithAsset(ctx, resultKind+result.ID, value, contentOf(result.File))
}

// isMatch reports whether a run is a match. That never leaves the device, because it names other players,
// who have not agreed to it.
func isMatch(file []byte) bool {
	played, _ := run.Parse(file)
	return played.IsMatch()
}

// contentOf returns what a run was played with, which may be the name of an asset.
func contentOf(file []byte) string {
	played, _ := run.Decode(file)
	return played.Content
}

// batch gathers items until there are enough for a request.
type batch struct {
	keeper *keeper
	values map[string][]byte
	size   int
}

// addWithAsset adds an item after the asset that it may name, if the device has that and the server does not.
func (b *batch) addWithAsset(ctx context.Context, key string, value []byte, asset string) error {
	assetKey := assetKind + asset
	isSent := b.keeper.items[assetKey].size > 0 || b.values[assetKey] != nil
	if asset == "" || isSent || !kept.IsKey(assetKey) {
		return b.add(ctx, key, value)
	}
	data, err := assetNamed(b.keeper.queue, asset)
	if err == nil && data != nil {
		err = b.add(ctx, assetKey, packAsset(data))
	}
	if err != nil {
		return err
	}
	return b.add(ctx, key, value)
}

func packAsset(data []byte) []byte {
	var packed bytes.Buffer
	packer := gzip.NewWriter(&packed) // Writing to a buffer cannot fail.
	_, _ = packer.Write(data)
	_ = packer.Close()
	return packed.Bytes()
}

func (b *batch) add(ctx context.Context, key string, value []byte) error {
	if len(value) > kept.MaxItemBytes {
		b.keeper.isPartial = true
		return nil
	}
	if b.size+len(value) > kept.MaxItemBytes || len(b.values) == itemsAtOnce {
		if err := b.send(ctx); err != nil {
			return err
		}
	}
	b.values[key] = value
	b.size += len(value)
	return nil
}

func (b *batch) send(ctx context.Context) error {
	k := b.keeper
	if len(b.values) == 0 {
		return nil
	}
	body := map[string]string{"revision": strconv.Itoa(k.revision)}
	for key, value := range b.values {
		body[key] = base64.StdEncoding.EncodeToString(value)
	}
	reply, err := k.account.callKept(ctx, "PATCH", "", body)
	if err != nil {
		return err
	}
	k.revision = number(reply, "revision")
	if k.revision == 0 {
		return errStranger
	}
	for key, value := range b.values {
		k.items[key] = item{revision: k.revision, hash: kept.Hash(value), size: len(value)}
	}
	clear(b.values)
	b.size = 0
	return nil
}
