format: 1
id: cert-missing-san
layer: tls
title: The API server's certificate does not list the dialled address
explanation: >-
  A client accepts the serving certificate only if it lists the exact name or IP that was dialled. A load
  balancer, public IP or DNS name added after the install is not on that list. The error shows both the list
  and the missing address, and proves that the network path works. Renewing the certificate keeps the same
  list, and turning off verification exposes the client's token.
messages:
  - 'Get "https://10.12.0.100:6443/api/v1/nodes": x509: certificate is valid for 10.96.0.1, 10.12.0.10, not 10.12.0.100'
  - 'Get "https://10.12.0.100:6443/api/v1/nodes": x509: cannot validate certificate for 10.12.0.100 because it doesn''t contain any IP SANs'
  - 'Get "https://10.12.0.100:6443/api/v1/nodes": tls: failed to verify certificate: x509: certificate is valid for 10.96.0.1, 10.12.0.10, not 10.12.0.100'
fixes:
  - kind: cure
    title: Reissue the serving certificate
    platforms: [kubeadm]
    text: >-
      On each control plane, issue a certificate with the present names and {{target_host}}; the API server loads it
      within a minute. Also add the name to `apiServer.certSANs` in the ConfigMap `kubeadm-config`, for later
      control planes.
    run_on: control-plane
    command: |-
      pki=/etc/kubernetes/pki new={{backup}}/new
      cp -a $pki/apiserver.crt $pki/apiserver.key {{backup}}/
      names=$(openssl x509 -in $pki/apiserver.crt -noout -ext subjectAltName | sed '1d; s/DNS://g; s/IP Address://g; s/ //g')
      test -n "$names"
      mkdir "$new"
      ln -s $pki/ca.crt $pki/ca.key "$new"/
      kubeadm init phase certs apiserver --cert-dir "$new" --kubernetes-version "$(kubeadm version -o short)" \
        --apiserver-cert-extra-sans "$names,{{target_host}}"
      cp "$new"/apiserver.* $pki/ || { cp -a {{backup}}/apiserver.* $pki/; exit 1; }
    undo:
      text: Put the old certificate and key back.
      command: |-
        cp -a {{backup}}/apiserver.* /etc/kubernetes/pki/
    risk: Clients will trust this server under that name, so add only one that you control.
    tried: true
  - kind: cure
    title: Add it to tls-san
    platforms: [k3s, rke2]
    text: Add {{target_host}} to `tls-san` in `config.yaml` on every server, and restart them one at a time.
    risk: With one control plane, the API is down while it restarts.
  - kind: cure
    title: Add it to cluster.yml
    platforms: [rke1]
    text: Add {{target_host}} to `authentication.sans` in `cluster.yml` and run `rke up`.
    risk: With one control plane, the API is down while it restarts.
  - kind: cure
    title: Add it to the template
    platforms: [microk8s]
    text: >-
      Add {{target_host}} under `alt_names` in `/var/snap/microk8s/current/certs/csr.conf.template`, then run
      `microk8s refresh-certs --cert server.crt`.
    risk: With one control plane, the API is down while it restarts.
  - kind: cure
    title: Add it to spec.api.sans
    platforms: [k0s]
    text: Add {{target_host}} to `spec.api.sans` on every controller, and restart them one at a time.
    risk: With one control plane, the API is down while it restarts.
  - kind: cure
    title: Add it to certSANs
    platforms: [talos]
    text: >-
      Add {{target_host}} to `cluster.apiServer.certSANs` (or `certExtraSANs` in `KubeAPIServerConfig`)
      on every control plane. `machine.certSANs` is for the
      Talos API and does not help.
    risk: With one control plane, the API is down while it restarts.
  - kind: cure
    title: Add it to the inventory
    platforms: [kubespray]
    text: Add {{target_host}} to `supplementary_addresses_in_ssl_keys` and run `cluster.yml` again.
    risk: With one control plane, the API is down while it restarts.
  - kind: cure
    title: Add it to the cluster spec
    platforms: [kops]
    text: >-
      Add {{target_host}} to `spec.additionalSans` (`spec.api.additionalSANs` in newer API versions), update the
      cluster and roll the control planes.
    risk: The control-plane nodes are replaced.
  - kind: cure
    title: Add it to certSANs
    platforms: [kamaji]
    text: In the management cluster, add {{target_host}} to `spec.networkProfile.certSANs` of the TenantControlPlane.
    risk: The tenant's control plane restarts.
  - kind: cure
    title: Dial a listed name
    platforms: [any]
    text: >-
      Point the client at a name or IP that the error lists as valid; on a managed cluster, its endpoint name. Or
      reissue the certificate with the tool that made it, listing an address as an IP name, not a DNS name.
    risk: With one control plane's address, the client has no failover.
verify:
  run_on: node
  command: |-
    case '{{target_host}}' in *:*) by=ip ;; *[a-z]*) by=host ;; *) by=ip ;; esac
    openssl s_client -connect '{{target}}' </dev/null 2>/dev/null | openssl x509 -noout -check$by '{{target_host}}' | grep 'does match'
  expect: It prints `does match certificate`. If you pointed the client at another name, test that one.
references:
  - https://kubernetes.io/docs/setup/best-practices/certificates/
  - https://kubernetes.io/docs/tasks/administer-cluster/kubeadm/kubeadm-certs/
common: 3
reported: 3
wording: >-
  127 added alternative apiserver balancer changed csr domain elastic external floating fqdn haproxy hostname insecure k3s
  keepalived kubectl localhost match names nat public regenerate remote skip supplementary svc tailscale template valid verify vip
  wanted x509
errors: {missing-name: 3, not-ready: 0.2, broken: 0.2}
mentions: [tls-san, certsans, extra-sans, subject alt]
ruled_out:
  - if: cert.lists-target
confirmed:
  - if: [error=missing-name, cert.lists-target=no]
    unless: http-proxy=intercepts
  - if: [error=missing-name, cert.presented=api, target=address|name|loopback]
    unless: override=not-the-api|dialled
likely:
  - if: error=missing-name
    unless: overlap.service
    times: 8
  - if: [cert.lists-target=no, error=not-ready|broken|not-registered|sandbox-stuck]
    times: 40
hints:
  - {if: [cert.rejected-by-client, changed=control-plane], times: 5}
  - if: cert.rejected-by-client
    times: 60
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
      - id: 'no'
        text: "No"
        sets: [cert.lists-target=no]
        usual: 0.3
        samples:
          - given: 'Get "https://10.96.0.1:443/api": x509: certificate signed by unknown authority'
            output: |
              X509v3 Subject Alternative Name:
                  DNS:cp-1, DNS:kubernetes, DNS:kubernetes.default, DNS:kubernetes.default.svc, DNS:kubernetes.default.svc.cluster.local, IP Address:172.30.0.1, IP Address:192.168.40.10
      - {id: "yes", text: "Yes", sets: [cert.lists-target]}
    when_healthy: 'yes'
signals:
  - id: cert-has-only-common-name
    from: [any]
    keys: [relies on legacy Common Name]
    pattern: '/(api/v1/(n|pods|serv|endp)|apis/).*x509|connect to the server'
    unless: 'webhook'
    symptom: missing-name
    settles: true
    matches:
      - 'E0304 10:15:02.118204     912 kubelet_node_status.go:92] Unable to register node "node-b" with API server: Post "https://api.cluster.example:6443/api/v1/nodes": x509: certificate relies on legacy Common Name field, use SANs instead'
    ignores:
      - 'Head "https://registry.example/v2/pause/manifests/3.9": x509: certificate relies on legacy Common Name field, use SANs instead'
      - 'Get "https://grafana.example.com/api/health": x509: certificate relies on legacy Common Name field, use SANs instead'
examples:
  - expect: confirmed
    input: |
      root@w1:~# journalctl -u kubelet -o cat
      "Unable to register node with API server" err="Post \"https://10.12.0.100:6443/api/v1/nodes\": tls: failed to verify certificate: x509: certificate is valid for 10.96.0.1, 10.12.0.10, not 10.12.0.100" node="w1"
      root@cp-a:~# openssl x509 -in /etc/kubernetes/pki/apiserver.crt -noout -ext subjectAltName
      X509v3 Subject Alternative Name:
          DNS:cp-a, DNS:kubernetes, DNS:kubernetes.default.svc, IP Address:10.96.0.1, IP Address:10.12.0.10
  - expect: absent
    input: |
      $ kubectl -n kube-system logs calico-node-f2x8l -c install-cni
      Unable to create token for CNI kubeconfig error=Post "https://10.96.0.1:443/api/v1/namespaces/kube-system/serviceaccounts/calico-cni-plugin/token": tls: failed to verify certificate: x509: certificate signed by unknown authority
      root@cp-a:~# openssl x509 -in /etc/kubernetes/pki/apiserver.crt -noout -ext subjectAltName
      X509v3 Subject Alternative Name:
          DNS:cp-a, DNS:kubernetes, DNS:kubernetes.default.svc, IP Address:10.96.0.1, IP Address:10.12.0.10
interviews:
  # The kubelets were pointed at a new load balancer. The API certificate was not reissued with its address.
  - symptom: 'tls: failed to verify certificate: x509: certificate is valid for 10.96.0.1, 192.168.40.10, not 192.168.40.100'
    answers: {error: missing-name, caller: kubelet, rejected: kubelet, scope: all, changed: control-plane, cert-names: 'no'}
