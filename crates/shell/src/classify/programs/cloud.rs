//! Cloud clients, deployment tools and containers.

use protocol::ReasonKind::*;

use super::{HARMLESS, Program, Role::*, program};

const fn docker(subcommands: &'static str) -> Program {
    program("docker").subcommands(subcommands)
}

const COMPOSE: Program = program("docker-compose podman-compose")
    .operands(&[Text])
    .options(Read, "-f --file --env-file")
    .options(Text, "-p --project-name --profile")
    .rules(&[
        ("ps|ls|logs|config|images|top|version", HARMLESS),
        ("up|run|create|pull|build", RunsDownload),
        ("push", Publishes),
        ("", ChangesContainers),
    ]);

pub const PROGRAMS: &[Program] = &[
    program(
        "aws gcloud gsutil bq az azcopy doctl linode-cli hcloud oci ibmcloud scw openstack s3cmd s5cmd b2 mc eksctl
         heroku stripe databricks sf sfdx vault consul",
    )
    .remote_paths()
    .options(Text, "--profile --region --project --query --name --path --prefix --key --log-group-name")
    .rules(&[
        ("help|version", HARMLESS),
        (".. deploy", Deploys),
        (".. rm|rb|mv|cp|sync|rsync|delete*|create*|update*|put*|set*|terminate*", ChangesRemote),
        (".. ls|list*|describe*|get*|show|logs|whoami", UsesNetwork),
        ("", ChangesRemote),
    ]),
    program("kubectl oc k9s argocd flux istioctl nomad")
        .operands(&[Text])
        .options(Text, "-n --namespace --context -o -l -c")
        .options(Read, "-f --filename -k --kubeconfig")
        .rules(&[
            ("help|completion|kustomize", HARMLESS),
            ("version --client", HARMLESS),
            ("get|describe|logs|top|explain|version|diff|cluster-info|api-resources|status", UsesNetwork),
            ("apply|create|replace|rollout|scale|patch|set", Deploys),
            ("", ChangesRemote),
        ]),
    program("helm helmfile").options(Read, "-f --values").options(Text, "-n --namespace --set").rules(&[
        ("help|version|lint|template|create|package", HARMLESS),
        ("list|ls|status|get|history|search|show|pull|repo|dependency", UsesNetwork),
        ("", Deploys),
    ]),
    program("terraform tofu terragrunt pulumi packer cdk cdktf sam serverless sls sst").rules(&[
        ("help|version|fmt|validate|synth|graph", HARMLESS),
        ("init|get", Installs),
        ("plan|preview|diff|show|output", UsesNetwork),
        ("", Deploys),
    ]),
    program("ansible ansible-playbook ansible-pull salt puppet chef-client knife cap fab kamal dokku skaffold tilt")
        .rules(&[("--syntax-check|--list-*", HARMLESS), ("", Deploys)]),
    program(
        "vercel netlify ntl fly flyctl firebase wrangler railway render amplify eb supabase eas
         surge gh-pages fastlane",
    )
    .rules(&[
        ("help|version|build|dev|serve", HARMLESS),
        ("ls|list|logs|status|whoami", UsesNetwork),
        ("", Deploys),
    ]),
    program("mkdocs hugo hexo docusaurus quarto").rules(&[("gh-deploy|deploy|publish", Deploys)]),
    program("docker podman nerdctl buildah skopeo crictl ctr")
        .operands(&[Text])
        .options(Text, "-H --host --context -f --filter --format")
        .rules(&[
            ("help|version|info|ps|images|logs|inspect|stats|top|history|port|diff", HARMLESS),
            ("image|container|volume|network|system|context ls|list|inspect|logs|df|info", HARMLESS),
            ("image|container|buildx pull|build|run|create", RunsDownload),
            ("pull", Installs),
            ("push|copy", Publishes),
            ("image|manifest push", Publishes),
            ("stack|service", Deploys),
            ("login|search", UsesNetwork),
            ("*", ChangesContainers),
        ]),
    docker("run create").operands(&[Text]).options(Read, "--env-file").rules(&[("", RunsDownload)]),
    docker("build")
        .operands(&[MayRead])
        .options(Text, "-t --tag --build-arg")
        .options(Read, "-f --file")
        .rules(&[("", RunsDownload)]),
    docker("cp save load export import").remote_paths().rules(&[("", ChangesContainers)]),
    COMPOSE.named("docker").subcommands("compose"),
    COMPOSE,
    program("vagrant minikube kind k3d colima limactl multipass lxc incus virsh vboxmanage").rules(&[
        ("help|version|status|list|ls|info", HARMLESS),
        ("up|launch", RunsDownload),
        ("", ChangesContainers),
    ]),
];
