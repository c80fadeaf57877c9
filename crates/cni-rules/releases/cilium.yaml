# What each release's manifest grants, from cilium-VERSION.tgz in cilium/charts, rendered by `helm template` with default values.
namespace: kube-system
versions: ["1.13.18", "1.14.19", "1.15.19", "1.16.19", "1.17.18", "1.18.12", "1.19.6", "1.20.0"]
accounts:
  cilium:
    - {verbs: patch, group: cilium.io, resources: ciliumclusterwidenetworkpolicies/status ciliumnetworkpolicies/status, until: "1.15"}
    - {verbs: get list watch, resources: endpoints, until: "1.19"}
    - {verbs: list watch, group: cilium.io, resources: ciliumbgppeeringpolicies, until: "1.19"}
    - {verbs: get list watch, resources: namespaces nodes pods services}
    - {verbs: get list watch, group: apiextensions.k8s.io, resources: customresourcedefinitions}
    - {verbs: get list watch create patch delete, group: cilium.io, resources: ciliumendpoints}
    - {verbs: get list watch create update, group: cilium.io, resources: ciliumnodes}
    - {verbs: get update, group: cilium.io, resources: ciliumnodes/status}
    - {verbs: list watch, group: cilium.io, resources: ciliumclusterwideenvoyconfigs ciliumclusterwidenetworkpolicies}
    - {verbs: list watch, group: cilium.io, resources: ciliumegressgatewaypolicies ciliumendpointslices ciliumenvoyconfigs}
    - {verbs: list watch, group: cilium.io, resources: ciliumloadbalancerippools ciliumlocalredirectpolicies ciliumnetworkpolicies}
    - {verbs: list watch, group: cilium.io, resources: ciliumnodeconfigs}
    - {verbs: list watch create update, group: cilium.io, resources: ciliumidentities}
    - {verbs: patch, group: cilium.io, resources: ciliumendpoints/status}
    - {verbs: get list watch, group: discovery.k8s.io, resources: endpointslices}
    - {verbs: get list watch, group: networking.k8s.io, resources: networkpolicies}
    - {verbs: list watch, group: cilium.io, resources: ciliumcidrgroups ciliuml2announcementpolicies ciliumpodippools, from: "1.14"}
    - {verbs: patch, group: cilium.io, resources: ciliuml2announcementpolicies/status, from: "1.14"}
    - {verbs: list watch, group: cilium.io, resources: ciliumbgpadvertisements ciliumbgpnodeconfigs ciliumbgppeerconfigs, from: "1.15"}
    - {verbs: patch, group: cilium.io, resources: ciliumbgpnodeconfigs/status, from: "1.15"}
    - {verbs: list watch, group: cilium.io, resources: ciliumdatapathplugins, from: "1.20"}
  cilium-operator:
    - {verbs: update, group: apiextensions.k8s.io, resources: customresourcedefinitions,
       names: ciliumexternalworkloads.cilium.io, until: "1.17"}
    - {verbs: update, group: apiextensions.k8s.io, resources: customresourcedefinitions,
       names: ciliumbgppeeringpolicies.cilium.io, until: "1.18"}
    - {verbs: get list watch, resources: endpoints, until: "1.19"}
    - {verbs: get list watch, resources: namespaces services}
    - {verbs: get list watch delete, resources: pods}
    - {verbs: list watch patch, resources: nodes}
    - {verbs: patch, resources: nodes/status}
    - {verbs: update patch, resources: services/status}
    - {verbs: get list watch create, group: apiextensions.k8s.io, resources: customresourcedefinitions}
    - {verbs: update, group: apiextensions.k8s.io, resources: customresourcedefinitions, names: ciliumclusterwideenvoyconfigs.cilium.io}
    - {verbs: update, group: apiextensions.k8s.io, resources: customresourcedefinitions, names: ciliumclusterwidenetworkpolicies.cilium.io}
    - {verbs: update, group: apiextensions.k8s.io, resources: customresourcedefinitions, names: ciliumegressgatewaypolicies.cilium.io}
    - {verbs: update, group: apiextensions.k8s.io, resources: customresourcedefinitions, names: ciliumendpoints.cilium.io}
    - {verbs: update, group: apiextensions.k8s.io, resources: customresourcedefinitions, names: ciliumendpointslices.cilium.io}
    - {verbs: update, group: apiextensions.k8s.io, resources: customresourcedefinitions, names: ciliumenvoyconfigs.cilium.io}
    - {verbs: update, group: apiextensions.k8s.io, resources: customresourcedefinitions, names: ciliumidentities.cilium.io}
    - {verbs: update, group: apiextensions.k8s.io, resources: customresourcedefinitions, names: ciliumloadbalancerippools.cilium.io}
    - {verbs: update, group: apiextensions.k8s.io, resources: customresourcedefinitions, names: ciliumlocalredirectpolicies.cilium.io}
    - {verbs: update, group: apiextensions.k8s.io, resources: customresourcedefinitions, names: ciliumnetworkpolicies.cilium.io}
    - {verbs: update, group: apiextensions.k8s.io, resources: customresourcedefinitions, names: ciliumnodeconfigs.cilium.io}
    - {verbs: update, group: apiextensions.k8s.io, resources: customresourcedefinitions, names: ciliumnodes.cilium.io}
    - {verbs: get list watch, group: cilium.io, resources: ciliumloadbalancerippools}
    - {verbs: get list watch create update delete, group: cilium.io, resources: ciliumnodes}
    - {verbs: get list watch create update patch delete, group: cilium.io, resources: ciliumendpointslices ciliumenvoyconfigs}
    - {verbs: get list watch create update patch deletecollection, group: cilium.io, resources: ciliumclusterwidenetworkpolicies}
    - {verbs: get list watch create update patch deletecollection, group: cilium.io, resources: ciliumnetworkpolicies}
    - {verbs: list watch delete, group: cilium.io, resources: ciliumendpoints}
    - {verbs: list watch update delete, group: cilium.io, resources: ciliumidentities}
    - {verbs: patch, group: cilium.io, resources: ciliumloadbalancerippools/status}
    - {verbs: update, group: cilium.io, resources: ciliumnodes/status}
    - {verbs: update patch, group: cilium.io, resources: ciliumclusterwidenetworkpolicies/status ciliumnetworkpolicies/status}
    - {verbs: get create update, group: coordination.k8s.io, resources: leases}
    - {verbs: get list watch, group: discovery.k8s.io, resources: endpointslices}
    - {verbs: update, group: apiextensions.k8s.io, resources: customresourcedefinitions, names: ciliumcidrgroups.cilium.io, from: "1.14"}
    - {verbs: update, group: apiextensions.k8s.io, resources: customresourcedefinitions,
       names: ciliuml2announcementpolicies.cilium.io, from: "1.14"}
    - {verbs: update, group: apiextensions.k8s.io, resources: customresourcedefinitions, names: ciliumpodippools.cilium.io, from: "1.14"}
    - {verbs: get list watch create, group: cilium.io, resources: ciliumpodippools, from: "1.14"}
    - {verbs: update, group: apiextensions.k8s.io, resources: customresourcedefinitions,
       names: ciliumbgpadvertisements.cilium.io, from: "1.15"}
    - {verbs: update, group: apiextensions.k8s.io, resources: customresourcedefinitions,
       names: ciliumbgpclusterconfigs.cilium.io, from: "1.15"}
    - {verbs: update, group: apiextensions.k8s.io, resources: customresourcedefinitions,
       names: ciliumbgpnodeconfigoverrides.cilium.io, from: "1.15"}
    - {verbs: update, group: apiextensions.k8s.io, resources: customresourcedefinitions,
       names: ciliumbgpnodeconfigs.cilium.io, from: "1.15"}
    - {verbs: update, group: apiextensions.k8s.io, resources: customresourcedefinitions,
       names: ciliumbgppeerconfigs.cilium.io, from: "1.15"}
    - {verbs: get list watch, group: cilium.io, resources: ciliumbgpclusterconfigs ciliumbgpnodeconfigoverrides, from: "1.15"}
    - {verbs: get list watch create update patch delete, group: cilium.io, resources: ciliumbgpadvertisements, from: "1.15"}
    - {verbs: get list watch create update patch delete, group: cilium.io, resources: ciliumbgpnodeconfigs, from: "1.15"}
    - {verbs: get list watch create update patch delete, group: cilium.io, resources: ciliumbgppeerconfigs, from: "1.15"}
    - {verbs: get list watch, group: cilium.io, resources: ciliumbgppeeringpolicies, from: "1.16", until: "1.19"}
    - {verbs: patch, resources: configmaps, names: cilium-config, from: "1.16"}
    - {verbs: get list watch, resources: secrets, from: "1.17"}
    - {verbs: update, group: cilium.io, resources: ciliumbgpclusterconfigs/status ciliumbgppeerconfigs/status, from: "1.17"}
    - {verbs: update, group: apiextensions.k8s.io, resources: customresourcedefinitions,
       names: ciliumgatewayclassconfigs.cilium.io, from: "1.18"}
    - {verbs: deletecollection, group: cilium.io, resources: ciliumendpointslices, from: "1.19"}
    - {verbs: get list watch, resources: serviceaccounts, from: "1.20"}
    - {verbs: update, group: apiextensions.k8s.io, resources: customresourcedefinitions/status,
       names: ciliumbgpadvertisements.cilium.io, from: "1.20"}
    - {verbs: update, group: apiextensions.k8s.io, resources: customresourcedefinitions/status,
       names: ciliumbgpclusterconfigs.cilium.io, from: "1.20"}
    - {verbs: update, group: apiextensions.k8s.io, resources: customresourcedefinitions/status,
       names: ciliumbgpnodeconfigoverrides.cilium.io, from: "1.20"}
    - {verbs: update, group: apiextensions.k8s.io, resources: customresourcedefinitions/status,
       names: ciliumbgpnodeconfigs.cilium.io, from: "1.20"}
    - {verbs: update, group: apiextensions.k8s.io, resources: customresourcedefinitions/status,
       names: ciliumbgppeerconfigs.cilium.io, from: "1.20"}
    - {verbs: update, group: apiextensions.k8s.io, resources: customresourcedefinitions,
       names: ciliumdatapathplugins.cilium.io, from: "1.20"}
    - {verbs: create update patch delete, group: cilium.io, resources: ciliumbgpclusterconfigs ciliumbgpnodeconfigoverrides, from: "1.20"}
    - {verbs: get list watch, group: cilium.io, resources: ciliumdatapathplugins, from: "1.20"}
    - {verbs: get list watch create update patch delete, group: cilium.io, resources: ciliumcidrgroups, from: "1.20"}
