// Runs one peer, and prints the names that it reports, or with no folder all that it has a rule for.
// usage: run.js PEER [FOLDER]

const PEERS = {
  async "stack-analyser"(folder) {
    const { analyser, FSProvider, tech } = await import("@specfy/stack-analyser");
    await import("@specfy/stack-analyser/dist/autoload.js");
    if (!folder) return { names: Object.keys(tech.indexed) };
    const parts = [await analyser({ provider: new FSProvider({ path: folder }) })];
    for (const part of parts) parts.push(...part.childs);
    // It lists npm beside any other manager.
    const inOrder = ["pnpm", "yarn", "bunsh", "npm", "poetry", "pipenv", "bundler", "deno"];
    return {
      names: parts.flatMap((part) => [part.tech, ...part.techs]),
      managers: parts.flatMap((part) => [
        ...inOrder.filter((name) => part.techs.has(name)),
        ...part.dependencies.map(([type]) => `only ${type}`),
      ]),
    };
  },

  async netlify(folder) {
    if (!folder) {
      // Its list of rules is not exported.
      const { frameworks } = await import("./node_modules/@netlify/build-info/lib/frameworks/index.js");
      return { names: [...frameworks.map((Framework) => new Framework({}).id), "turbo", "nx", "lerna", "pnpm"] };
    }
    const { getBuildInfo } = await import("@netlify/build-info/node");
    // Without a client of ours it would send error reports.
    const info = await getBuildInfo({ projectDir: folder, rootDir: folder, bugsnagClient: { notify() {} } });
    const found = [info.frameworks, info.settings.map(({ framework }) => framework), info.buildSystems ?? []].flat();
    return {
      names: found.map(({ id }) => id),
      managers: [info.packageManager?.name, ...info.langRuntimes.map(({ id }) => `only ${id}`)],
    };
  },

  async vercel(folder) {
    const { default: detectors } = await import("@vercel/fs-detectors");
    const { frameworkList } = (await import("@vercel/frameworks")).default;
    const rules = [...frameworkList, ...detectors.monorepoManagers];
    if (!folder) return { names: [...rules.map(({ slug }) => slug), "pnpm"] };

    const fs = new detectors.LocalFileSystemDetector(folder);
    const [names, members, managers] = [[], [], []];
    for (const workspace of await detectors.getWorkspaces({ fs })) {
      const paths = await detectors.getWorkspacePackagePaths({ fs, workspace });
      if (paths.length > 0) names.push(workspace.type);
      members.push(workspace.rootPath, ...paths);
    }
    for (const path of new Set([
      "/",
      ...members,
      ...(names.length > 0 ? [] : await detectors.getProjectPaths({ fs })),
    ])) {
      const slugs = async (list) => {
        const options = { fs: fs.chdir(path), frameworkList: list, useExperimentalFrameworks: true };
        return (await detectors.detectFrameworks(options)).map(({ slug }) => slug);
      };
      const here = await slugs(rules);
      names.push(...here);
      if (managers.length === 0 || path !== "/") managers.push(...(await slugs(detectors.packageManagers)));
      if (path === "/") managers.push(...here.map((slug) => `only ${slug}`));
    }
    return { names, managers };
  },
};

const [peer, folder] = process.argv.slice(2);
console.log(JSON.stringify(await PEERS[peer](folder)));
