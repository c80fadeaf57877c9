# The API server's reasons for a 401, in old and new wordings, and what CNIs say about their tokens.
format: 1
signals:
  - {keys: [service account token is not valid yet, token is issued in the future, 'token not valid yet (nbf)'], sets: [token.server-says=not-yet-valid], symptom: unauthorized}
  - {keys: [is invalid for the target audiences], sets: [token.server-says=audience], symptom: unauthorized}
  - {keys: [error in cryptographic primitive, 'invalid signature, no keys found'], sets: [token.server-says=signature], symptom: unauthorized}
  - {keys: ['crypto/rsa: verification error'], pattern: 'bearer token', sets: [token.server-says=signature], symptom: unauthorized}
  - {keys: [service account token has expired, Token has expired, 'token is expired (exp)'], unless: 'security token|ExpiredToken|oidc', sets: [token.server-says=expired], symptom: unauthorized}
  - keys: [does not match claim, does not match service account, Token does not match server's copy, has been marked invalid]
    sets: [token.server-says=owner]
    symptom: unauthorized
  - {keys: [invalid bearer token], pattern: 'serviceaccounts? "[^"]+" not found|has been deleted', sets: [token.server-says=owner], symptom: unauthorized}
  - {keys: [token has been invalidated], sets: [token.server-says=invalidated], symptom: unauthorized}
  - {keys: [invalid bearer token], pattern: 'invalid bearer token\]?("|$)', sets: [token.server-says=nothing], symptom: unauthorized}
  - {keys: [invalid bearer token, Token could not be validated], symptom: unauthorized}
  - {keys: [Unable to authenticate the request], pattern: 'x509: certificate has expired', unless: ' is before ', sets: [cert.client-expired], symptom: unauthorized}
  - {keys: [Unable to authenticate the request], pattern: 'x509: .* is before ', sets: [token.server-says=not-yet-valid], symptom: unauthorized}
  - {keys: [Unable to authenticate the request], pattern: 'unknown authority', symptom: unknown-authority}
  - {keys: [bootstrap client certificate, client certificate is expired, Current client certificate is expired, current certificate is expired], pattern: 'expired', sets: [cert.kubelet=expired], symptom: not-registered}
  - {keys: [authentication handshake failed], pattern: 'certificate has expired', unless: ' is before ', suggests: true, sets: [cert.control-plane=expired], symptom: cert-expired}
  - {keys: [authentication handshake failed], pattern: '(127\.0\.0\.1|localhost):2379.*certificate has expired', unless: ' is before ', sets: [cert.control-plane=expired], symptom: cert-expired}
  - {keys: ['tls: expired certificate'], symptom: cert-expired}
  - {keys: ['remote error: tls: bad certificate', 'remote error: tls: unknown certificate authority'], pattern: 'TLS handshake error from', sets: [cert.rejected-by-client], symptom: broken}
  - {keys: ['depth lookup: unable to get local issuer', 'depth lookup: certificate signature failure', 'depth lookup:unable to get local issuer'], suggests: true, sets: [cert.ca-differs], symptom: unknown-authority}
  - {keys: [datastore is unauthorized], unless: 'error=', sets: [refused-for-access], symptom: not-ready}
  - {keys: ['create resource "serviceaccounts/token'], sets: [token.request-denied]}
  - {keys: [candidate authority certificate], sets: [cert.ca-differs]}
  - keys: [serviceaccount/token, serviceaccount/ca.crt, serviceaccount/namespace, serviceaccount\token]
    pattern: 'no such file|cannot find the|permission denied'
    sets: [token.file=missing]
    symptom: no-token
  - {keys: [kubernetes.io/serviceaccount], in: context, pattern: 'cannot access.*no such file', sets: [token.file=missing], symptom: no-token}
  - {keys: [automountServiceAccountToken], pattern: 'token(: |=| is )false', sets: [token.automount-off]}
  - {keys: [error looking up service account], pattern: 'service account (?P<namespace>[\w-]+)/(?P<service_account>[\w.-]+).*not found', sets: [account.missing], symptom: account-missing}
  - {keys: [CALICO_MANAGE_CNI], in: context, pattern: 'MANAGE_CNI\W+false', sets: [token.refresher=off]}
  - {keys: [CALICO_MANAGE_CNI], in: context, pattern: 'MANAGE_CNI\W+true', sets: [token.refresher=on]}
  - {keys: [calico-policy-only], in: words, sets: [token.refresher=off]}
  - {keys: [multus], in: words, pattern: 'thin (multus|plugin|mode)|multus[^.]{0,20}thin', sets: [token.refresher=off]}
  - {keys: [calico-kubeconfig], in: context, pattern: '(^|[ "])(?-i:KUBECONFIG)\W+\S*host/etc/cni/net.d/calico-kubeconfig|^(?-i:KUBECONFIG)[=:] ?\S*calico-kubeconfig$', sets: [token.refresher=own-file]}
  - {keys: [Failed to update CNI token], sets: [token.renewal=failing], symptom: broken}
  - {keys: [Failed to update CNI token, cni-config-monitor], pattern: 'error="?Unauthorized', sets: [token.renewal-rejected]}
  - {keys: [Wrote updated CNI kubeconfig file], sets: [token.renewal=working], success: cni-agent}
  - {keys: ['role.rbac.authorization.k8s.io "'], pattern: '(forbidden|RBAC:).*?role.rbac.authorization.k8s.io "(?P<role>[^"]+)" not found', unless: '"system:(basic-user|discovery|public-info)', sets: [rbac.gap=role], symptom: forbidden}
