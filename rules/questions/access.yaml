format: 1
questions:
  - id: cert-names
    text: Does the API server's own certificate list {{target_host}}?
    why: If it does, something else answered in the API server's place.
    effort: 2.5
    if: error=missing-name
    commands:
      - run_on: control-plane
        command: openssl x509 -in /etc/kubernetes/pki/apiserver.crt -noout -ext subjectAltName
    options:
      - {id: "no", text: "No", sets: [cert.lists-target=no], usual: 0.3}
      - {id: "yes", text: "Yes", sets: [cert.lists-target]}
  - id: cert-authority
    text: Is the CA in the client's kubeconfig the cluster's?
    why: Compare this fingerprint with that of the CA in the failing client's kubeconfig.
    effort: 3
    if: error=unknown-authority
    commands:
      - run_on: control-plane
        command: openssl x509 -in /etc/kubernetes/pki/ca.crt -noout -fingerprint -sha256
    options:
      - {id: differs, text: "No, they differ", sets: [cert.ca-differs], usual: 0.1}
      - {id: same, text: "Yes", sets: [cert.ca-differs=no]}
  - id: cert-dates
    text: Has a certificate of the control plane expired?
    why: kubeadm's certificates last a year unless an upgrade renews them.
    effort: 2.5
    unless: distro=eks|gke|aks
    commands:
      - run_on: control-plane
        command: kubeadm certs check-expiration
    options:
      - {id: expired, text: "Yes, one shows `<invalid>`", sets: [cert.control-plane=expired], usual: 0.02}
      - {id: valid, text: "No", sets: [cert.control-plane=valid]}
  - id: kubelet-cert
    text: Has the kubelet's client certificate expired?
    why: A node that was off, or could not rotate it, is locked out.
    effort: 3
    unless: {any: [client=cni-agent|cni-plugin|pod|kube-proxy, distro=eks]}
    commands:
      - run_on: node
        command: openssl x509 -in /var/lib/kubelet/pki/kubelet-client-current.pem -noout -subject -enddate
    options:
      - {id: expired, text: "Yes, `notAfter` is in the past", sets: [cert.kubelet=expired], usual: 0.02}
      - {id: valid, text: "No", sets: [cert.kubelet=valid]}
  - id: clock
    text: Do the clocks of the node and of every control plane agree?
    why: Tokens are allowed 60 seconds of difference, and certificates none. Run it on each machine.
    effort: 3
    commands:
      - run_on: node
        command: date -u
    options:
      - {id: skewed, text: "No, they differ by over a minute", sets: [clock=skewed], usual: 0.02}
      - {id: right, text: "Yes", sets: [clock=right]}
  - id: token-reason
    text: What reason does the API server's log give?
    why: The client sees only `Unauthorized`. You can also paste the token itself.
    effort: 2
    if: error=unauthorized
    unless: client=kubelet
    commands:
      - {if: distro=k3s, run_on: control-plane, command: "journalctl -u k3s --no-pager | grep 'Unable to authenticate' | tail -n 10"}
      - {if: distro=microk8s, run_on: control-plane, command: "journalctl -u snap.microk8s.daemon-kubelite --no-pager | grep 'Unable to authenticate' | tail -n 10"}
      - {if: distro=eks|gke|aks|kamaji|k0s|rke1, run_on: node, command: "grep -r token: /etc/cni/net.d"}
      - {run_on: kubectl, command: "kubectl -n kube-system logs -l component=kube-apiserver --tail=2000 | grep 'Unable to authenticate' | tail -n 10"}
    options:
      - {id: expired, text: "`token has expired`", sets: [token.server-says=expired]}
      - {id: not-yet-valid, text: "`not valid yet` or `issued in the future`", sets: [token.server-says=not-yet-valid]}
      - {id: signature, text: "`invalid signature` or `error in cryptographic primitive`", sets: [token.server-says=signature]}
      - {id: audience, text: "`is invalid for the target audiences`", sets: [token.server-says=audience]}
      - {id: owner, text: "`has been invalidated`, `not found` or `UID … does not match`", sets: [token.server-says=owner]}
      - {id: nothing, text: "Only `invalid bearer token`", sets: [token.server-says=nothing]}
  - id: token-issuer
    text: Is the token's `iss` the API server's issuer?
    why: A token from another issuer is rejected with no reason given. Paste the token and this output to have them compared.
    effort: 2.5
    if: {any: [token.server-says=nothing, token.issuer-changed, token.fails=issuer]}
    commands:
      - run_on: kubectl
        command: kubectl get --raw /.well-known/openid-configuration
    options:
      - {id: differs, text: "No, they differ", sets: [token.fails=issuer], usual: 0.05}
      - {id: same, text: "Yes", sets: [token.passes-issuer]}
  - id: token-refresher
    text: Is the CNI's pod set up to renew the token that it writes to the node?
    why: The plugin's token lasts a day or less, unless the CNI's pod keeps renewing it.
    effort: 2
    if: {any: [token.server-says=expired, token.fails=expired, token.renewal-rejected, token.refresher=own-file|off]}
    commands:
      - run_on: kubectl
        command: kubectl -n {{cni_namespace}} set env daemonset/{{cni_daemonset}} --list
    options:
      - {id: own-file, text: "`KUBECONFIG` points at `calico-kubeconfig`", sets: [token.refresher=own-file], usual: 0.03}
      - {id: "off", text: "`CALICO_MANAGE_CNI=false`, thin Multus, or Calico before v3.27.3 on Windows", sets: [token.refresher=off], usual: 0.05}
      - {id: "on", text: "Yes: none of these is so", sets: [token.refresher=on]}
  - id: denied-user
    text: Which user does the message name, and what could it not do?
    why: The user shows whose credentials were sent.
    effort: 1
    if: error=forbidden
    unless: denied.identity=anonymous|node|other-component|default-account|own
    options:
      - {id: token, text: "The CNI's own account could not create `serviceaccounts/token`", sets: [denied.request=token, denied.identity=own, denied.cni]}
      - {id: other, text: "The CNI's own account could not do something else", sets: [denied.request=other, denied.identity=own, denied.cni]}
      - {id: cni-as-node, text: "The CNI is named as `system:node:…` or another component", sets: [denied.identity=other-component, denied.cni], usual: 0.1}
      - {id: proxy-as-node, text: "kube-proxy, as `system:node:…`, could not list Services", sets: [denied.request=services, denied.identity=node, client=kube-proxy], usual: 0.05}
      - {id: kubelet, text: "The kubelet, as `system:node:…`, about its node or lease", sets: [denied.request=node-own, denied.identity=node, client=kubelet], usual: 0.05}
  - id: rights
    text: What may the account do?
    why: Four different mistakes give the same 403, and this list tells them apart.
    effort: 2
    if: {any: [error=forbidden, token.renewal=failing]}
    unless: denied.identity=anonymous|node
    commands:
      - run_on: kubectl
        command: kubectl auth can-i --list -n {{namespace}} --as {{user}}
    options:
      - {id: other-name, text: "`serviceaccounts/token` is listed, for `calico-node` or `calico-cni-plugin`, but not the one requested", sets: [rbac.gap=calico-name, denied.request=token]}
      - {id: lacks-rule, text: "Many rules, but none for the denied request", sets: [rbac.gap=rule]}
      - {id: nothing, text: "Only `selfsubject…` reviews and URLs", sets: [rbac.gap=binding]}
      - {id: role-missing, text: "It warns that a role is `not found`", sets: [rbac.gap=role]}
