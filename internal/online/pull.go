package online

import (
	"bytes"
	"compress/gzip"
	"context"
	"encoding/base64"
	"errors"
	"io"
	"strings"

	"pocketarcade/internal/kept"
	"pocketarcade/internal/order"
	"pocketarcade/internal/store"
	"pocketarcade/internal/store/export"
)

// maxAssetBytes limits an asset once it is unpacked.
const maxAssetBytes = 32 << 20

// pull stores what the server has and the device lacks. It passes over an item that it cannot read, as one from
// a later release, and leaves that on the server.
func (k *keeper) pull(ctx context.Context, v view) error {
	keys, err := k.keysToPull(v)
	if err != nil {
		return err
	}
	for len(keys) > 0 {
		values, err := k.fetch(ctx, keys[:min(len(keys), itemsAtOnce)])
		if err != nil {
			return err
		}
		// The profile may have been deleted while the server answered.
		if _, err := k.load(); err != nil {
			return err
		}
		err = k.queue.Use(func(s store.Store) error { return k.takeAll(s, v, keys, values) })
		k.onWrite()
		if err != nil {
			return err
		}
		keys = keys[len(values):]
	}
	return v.ledger.write(k.queue)
}

// keysToPull is in the order of the alphabet, which puts an asset before the runs that name it.
func (k *keeper) keysToPull(v view) ([]string, error) {
	results, err := resultsOf(k.queue, k.profile)
	if err != nil {
		return nil, err
	}
	hasResult := map[string]bool{}
	for _, result := range results {
		hasResult[resultKind+result.ID] = true
	}
	var keys []string
	for key := range k.items {
		isWanted := false
		switch {
		case strings.HasPrefix(key, resultKind):
			isWanted = !hasResult[key]
		case strings.HasPrefix(key, assetKind):
			data, err := assetNamed(k.queue, nameIn(key))
			if err != nil {
				return nil, err
			}
			isWanted = data == nil
		case isChanging(key):
			verdict := k.verdict(v, key)
			isWanted = verdict == toPull || verdict == clash
		}
		if isWanted {
			keys = append(keys, key)
		}
	}
	order.Sort(keys, strings.Compare)
	return keys, nil
}

// nameIn returns a key without its kind.
func nameIn(key string) string {
	_, name, _ := strings.Cut(key, ":")
	return name
}

// fetch returns the values of the first of some keys, and of as many more as the server sends.
func (k *keeper) fetch(ctx context.Context, keys []string) ([][]byte, error) {
	reply, err := k.account.callKept(ctx, "POST", "/read", map[string]string{"keys": strings.Join(keys, "\n")})
	if err != nil {
		return nil, err
	}
	var values [][]byte
	for _, key := range keys {
		encoded, found := as[object](reply)[key].(string)
		if !found {
			break
		}
		value, err := base64.StdEncoding.DecodeString(encoded)
		if err != nil || kept.Hash(value) != k.items[key].hash {
			return nil, errRacing // It has changed since it was listed.
		}
		values = append(values, value)
	}
	if len(values) == 0 {
		return nil, errStranger
	}
	return values, nil
}

func (k *keeper) takeAll(s store.Store, v view, keys []string, values [][]byte) error {
	var finished store.Archive
	for i, value := range values {
		key := keys[i]
		var isSettled bool
		var err error
		switch {
		case strings.HasPrefix(key, assetKind):
			err = takeAsset(s, nameIn(key), value)
		case strings.HasPrefix(key, prefKind):
			isSettled, err = k.takePref(s, v, key, string(value))
		case strings.HasPrefix(key, saveKind):
			isSettled, err = k.takeSave(s, v, key, value)
		default:
			result, unreadable := export.DecodeResult(k.profile, value)
			if unreadable == nil {
				finished.Results = append(finished.Results, result)
			}
		}
		if err != nil && !errors.Is(err, store.ErrOvertaken) {
			return err
		}
		if isSettled {
			v.ledger.see(key, k.items[key])
		}
	}
	if len(finished.Results) == 0 {
		return nil
	}
	_, err := export.Merge(s, finished)
	return err
}

func takeAsset(s store.Store, name string, packed []byte) error {
	data, isReadable := unpackAsset(packed)
	if !isReadable {
		return nil
	}
	return s.PutAsset(name, data)
}

func unpackAsset(packed []byte) (data []byte, ok bool) {
	unpacker, err := gzip.NewReader(bytes.NewReader(packed))
	if err != nil {
		return nil, false
	}
	data, err = io.ReadAll(io.LimitReader(unpacker, maxAssetBytes+1))
	return data, err == nil && len(data) <= maxAssetBytes
}

// takePref reports whether the server's value has been dealt with, so that the device's may now replace it.
func (k *keeper) takePref(s store.Store, v view, key, value string) (isSettled bool, err error) {
	theirs := store.Pref{Profile: k.profile, Key: nameIn(key), Value: value}
	mine := theirs
	mine.Value = string(v.values[key])
	if !export.IsText(value) {
		return false, nil
	}
	if k.verdict(v, key) == clash {
		if mine.IsWork() || theirs.IsWork() {
			return false, nil // Each side goes on with its own, as after an import.
		}
		if !theirs.IsLaterThan(mine) {
			return true, nil
		}
	}
	err = s.SwapPref(theirs, mine.Value)
	return err == nil, err
}

// takeSave is takePref for an unfinished run. One that has been played on in two ways is left as it is on each side.
func (k *keeper) takeSave(s store.Store, v view, key string, value []byte) (isSettled bool, err error) {
	mine, hasMine := v.saves[key]
	if len(value) == 0 {
		err = s.DropSave(mine)
		return err == nil, err
	}
	theirs, unreadable := export.DecodeSave(k.profile, value)
	if unreadable != nil || theirs.RunID != nameIn(key) {
		return false, nil //nolint:nilerr // An item that cannot be read is passed over.
	}
	err = s.PutSave(theirs)
	if errors.Is(err, store.ErrOvertaken) {
		// With no save of its own, the device has finished the run.
		return !hasMine || store.Continues(mine.File, theirs.File), nil
	}
	return err == nil, err
}
