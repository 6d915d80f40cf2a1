package mistakes

import (
	"strings"

	"ddblab/internal/dynamo/engine/api"
)

// Quote is the service's own error, then its cause in plain words.
func Quote(request api.Request, refusal *api.Error) string {
	message := refusal.Code + ": " + strings.TrimSuffix(refusal.Message, ".") + "."
	return strings.TrimSpace(message + " " + Explain(request, refusal))
}
